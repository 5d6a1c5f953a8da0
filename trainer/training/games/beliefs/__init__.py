"""Misunderstandings of qualifying, settling and a house's pays, in either game."""
