"""What a student uses: check, watch, hints, fresh stubs, the notebook call and pytest."""
