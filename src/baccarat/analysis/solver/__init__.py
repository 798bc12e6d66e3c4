"""Equilibria of the French games, in exact fractions."""
