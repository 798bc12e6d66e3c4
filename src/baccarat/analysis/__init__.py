"""Exact odds. NumPy is loaded by the first calculation, not by importing the library."""
