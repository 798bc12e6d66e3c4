"""Punto banco, as a variant."""
