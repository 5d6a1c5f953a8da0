"""The mock audition."""
