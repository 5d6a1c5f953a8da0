"""How Three Card Poker is taught."""
