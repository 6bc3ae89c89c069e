"""What `durak serve` runs: the built site and the leaderboard."""
