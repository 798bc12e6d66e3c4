"""Prints each report."""
