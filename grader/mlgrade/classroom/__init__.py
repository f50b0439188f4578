"""Grades a class. docs/grading.md is the manual.

entries -> handins -> assemble    what was handed in, as submissions
judges, cluster -> run            grading, into the gradebook
tables -> roster, policy          what the instructor says about the class
matching -> sheets -> overview    final scores, derived anew each time
report, export                    files for people and for other systems
"""
