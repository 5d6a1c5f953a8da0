"""Everything that is printed: laying it out, previewing it, and printing or saving it."""
