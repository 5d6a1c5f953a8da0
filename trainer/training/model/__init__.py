"""The values that the rest is made of: questions, answers, scenes, the table, and attempts."""
