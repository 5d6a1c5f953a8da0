"""Three Card Blackjack."""
