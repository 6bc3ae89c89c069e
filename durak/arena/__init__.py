"""Measuring strength: players, paired games and their statistics."""
