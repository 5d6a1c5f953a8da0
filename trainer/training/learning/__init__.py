"""What a trainee knows, what to practise next, and whether they are ready."""
