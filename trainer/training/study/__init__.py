"""The handbook, and the rules in words."""
