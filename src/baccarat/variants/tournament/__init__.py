"""The tournament, as a variant."""
