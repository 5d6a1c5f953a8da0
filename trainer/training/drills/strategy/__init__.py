"""The drills of the player's call, and the words and reasons that they share."""
