"""The tables and lessons that are played by typing."""
