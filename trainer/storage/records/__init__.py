"""The log of attempts and auditions, and what is worked out from it."""
