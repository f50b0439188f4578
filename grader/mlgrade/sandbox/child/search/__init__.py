"""The worker's half of the search for the faulty line: it makes edits, and runs them.

It never learns a right answer. `mlgrade.grading.suspects` is the judge's half.
"""
