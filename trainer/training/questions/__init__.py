"""A question, how it is put, its answers and its verdict."""
