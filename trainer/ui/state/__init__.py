"""What every page shares: who is practising, under which rules, and where they can go."""
