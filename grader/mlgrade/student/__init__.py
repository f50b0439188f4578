"""The student's loop around `practice`: watching, hints, fresh stubs and the notebook call."""
