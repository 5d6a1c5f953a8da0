"""Hands, stakes, players and tables, dealt to order."""
