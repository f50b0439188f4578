"""The judge's side: starts workers, and holds them to their limits."""
