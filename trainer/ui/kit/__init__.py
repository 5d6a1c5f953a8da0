"""The theme, controls, dialogs and printing."""
