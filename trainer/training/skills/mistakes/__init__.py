"""The two kinds of mistake: beliefs about the cards, and slips that are seen as they happen."""
