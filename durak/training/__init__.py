"""Self-play training of the network. Needs the `train` extra."""
