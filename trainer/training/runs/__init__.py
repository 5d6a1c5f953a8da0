"""Runs: small state machines that ask, mark and record. None needs a window."""
