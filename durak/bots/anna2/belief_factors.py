"""By how much each sign multiplies a card's odds of being in the talon, from training."""

FACTORS = (64,) * 102
