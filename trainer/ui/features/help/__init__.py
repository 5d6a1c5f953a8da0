"""The keys, the version and the licences."""
