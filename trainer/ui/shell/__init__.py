"""Start-up, the window and the way between pages."""
