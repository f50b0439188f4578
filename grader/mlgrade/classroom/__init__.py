"""Grades a class. docs/grading.md is the manual."""
