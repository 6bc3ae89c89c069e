"""The weights for every other table."""
