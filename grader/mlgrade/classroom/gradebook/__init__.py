"""What is stored about a class, and the final scores that follow from it."""
