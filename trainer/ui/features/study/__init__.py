"""The rules, to read and to try out."""
