"""Reads what has been played: totals, recent coups, exports and tables' logs."""
