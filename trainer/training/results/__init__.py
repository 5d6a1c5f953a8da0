"""Answers as they are logged, and sums of them."""
