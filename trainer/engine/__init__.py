"""The engine: cards, money, rules, the two games, settlement and the exact solver."""
