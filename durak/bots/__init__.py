"""The computer, in each of its versions. Nothing here is handed more than one seat's view."""
