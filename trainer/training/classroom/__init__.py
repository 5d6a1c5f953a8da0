"""A class: who is in it, the work that is set, and how it is marked."""
