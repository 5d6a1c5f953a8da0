"""Cards and chips as they lie on the table."""
