"""Pictured documents for print, and their previews."""
