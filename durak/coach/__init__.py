"""Judging moves and explaining them. Like the computer, the coach sees one seat's view only."""
