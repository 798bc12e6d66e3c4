"""Betting strategies as data, and the plain loop that plays them. Nothing here needs Numba."""
