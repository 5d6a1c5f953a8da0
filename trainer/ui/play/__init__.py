"""Showing a run: its prompt, the answer, the verdict and the summary."""
