"""Mock auditions and their results."""
