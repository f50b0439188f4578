"""`python -m mlgrade`."""

import sys

if not sys.flags.safe_path:
    del sys.path[0]  # the working folder is a student's, and may hold a numpy.py

from mlgrade.cli import main

main()
