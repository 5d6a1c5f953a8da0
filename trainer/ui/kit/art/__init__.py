"""Vector drawings: cards, chips and marks."""
