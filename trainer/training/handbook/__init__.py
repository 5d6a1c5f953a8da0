"""The illustrated handbook: examples of a house's rules, worked out by the engine."""
