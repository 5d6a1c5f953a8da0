"""The projector: examples for a whole room, revealed step by step. It records nothing."""
