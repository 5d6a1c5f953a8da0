"""What to ask and how to mark it. Nothing here knows of windows, files or the clock."""
