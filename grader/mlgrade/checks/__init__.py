"""The checks of the built-in course, one file per exercise."""
