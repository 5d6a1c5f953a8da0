"""What is kept on disk: the database, rule files and exports."""
