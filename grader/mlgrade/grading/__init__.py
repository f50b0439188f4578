"""From a worker's replies to a result. `judge.grade` is the one way in."""
