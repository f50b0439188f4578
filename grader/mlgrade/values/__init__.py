"""Plain values: their kinds, as bytes, as text and against each other."""
