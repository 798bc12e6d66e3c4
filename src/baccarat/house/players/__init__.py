"""Who plays: the local player, guests, their tables and their progress in the drills."""
