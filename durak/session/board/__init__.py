"""The analysis board. The page fetches it apart from the game."""
