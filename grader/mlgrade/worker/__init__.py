"""Runs student code in a process of its own, which is given inputs and nothing else.

`pool`, `launch` and `limits` run in the judge; the other modules run in the worker.
"""
