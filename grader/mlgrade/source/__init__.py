"""A student's files. Nothing here runs them."""
