"""Runs student code in a process of its own, which is given inputs and nothing else.

`host` runs in the judge, `child` in that process, and `protocol` is all that they share.
"""
