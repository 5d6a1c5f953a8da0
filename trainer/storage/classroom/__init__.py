"""A class over a shared folder: its key, its changes, and its trainees' sealed work."""
