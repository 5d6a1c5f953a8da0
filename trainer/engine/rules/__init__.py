"""A house's rules, and the documents that they are written in."""
