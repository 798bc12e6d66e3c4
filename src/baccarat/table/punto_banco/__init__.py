"""Punto banco: every seat bets, and then the round is dealt at once."""
