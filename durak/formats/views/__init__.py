"""One seat's view, as a bot gets it or as the coach is asked about it."""
