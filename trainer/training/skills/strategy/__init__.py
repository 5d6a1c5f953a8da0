"""What a player's calls have cost, and where their money went."""
