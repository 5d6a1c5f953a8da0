"""Editing house rules."""
