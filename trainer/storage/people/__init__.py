"""The trainees on this computer."""
