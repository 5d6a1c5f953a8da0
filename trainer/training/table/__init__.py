"""A whole round from the dealer's side."""
