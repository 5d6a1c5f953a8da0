"""What there is to know, how it is dealt to order, how it goes wrong, and how it is learnt."""
