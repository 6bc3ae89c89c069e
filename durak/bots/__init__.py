"""The computer player. Nothing here is handed more than one seat's view."""
