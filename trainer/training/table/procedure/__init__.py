"""The procedure drill: a table stopped at one moment."""
