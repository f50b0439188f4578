"""Grades many submissions side by side, here or on a cluster."""
