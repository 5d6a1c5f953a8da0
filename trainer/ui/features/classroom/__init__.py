"""Several trainees on one computer, and their files."""
