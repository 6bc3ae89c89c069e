"""Series of games: who leads next, the score, and the daily."""
