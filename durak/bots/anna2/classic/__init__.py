"""The weights for two seats, 36 cards and single leads."""
