"""A term: several assignments, one roster, and a total for each student. See docs/term.md."""
