"""Runs student code in a process of its own, which is given inputs and nothing else.

`pool`, `parallel`, `launch`, `limits` and `replies` run in the judge; the rest, in the worker.
"""
