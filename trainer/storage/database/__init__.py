"""The one SQLite file: its schema, its upgrades and its backups."""
