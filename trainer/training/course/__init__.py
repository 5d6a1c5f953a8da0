"""What to learn, in what order, and whether the trainee is ready."""
