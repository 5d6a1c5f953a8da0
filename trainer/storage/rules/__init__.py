"""Rule files, and the library of them on this computer."""
