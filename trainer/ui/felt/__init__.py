"""The felt: a scene is laid out as pieces, and one widget draws and moves them."""
