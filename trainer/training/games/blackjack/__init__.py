"""How Three Card Blackjack is taught."""
