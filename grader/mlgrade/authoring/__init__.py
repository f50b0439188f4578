"""The author's commands: new, seal and verify."""
