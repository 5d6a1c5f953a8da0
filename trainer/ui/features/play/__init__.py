"""The player's seat."""
