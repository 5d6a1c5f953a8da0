"""The rules in words: placards, advice and reading matter."""
