"""The things there are to learn, and how to deal an example of each."""
