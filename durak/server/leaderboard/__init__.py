"""The daily leaderboard: routes, checks and the store."""
