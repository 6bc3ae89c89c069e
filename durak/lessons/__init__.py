"""The page's coaching commands: reviews, luck, hints, puzzles and the guided game."""
