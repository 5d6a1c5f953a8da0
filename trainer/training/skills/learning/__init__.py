"""What a trainee knows, and how long they will remember it."""
