"""The rules, for every table. It knows seats and sides, and nothing of who sits in them."""
