"""The look, and the backups."""
