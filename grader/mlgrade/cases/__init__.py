"""The inputs that a task is checked on, with their right answers."""
