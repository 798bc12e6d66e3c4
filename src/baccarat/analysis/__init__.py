"""Exact odds, the simulator and the solver. NumPy is loaded by the first calculation."""
