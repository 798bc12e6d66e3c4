"""Checks people's own records for misdeals and wrong results."""
