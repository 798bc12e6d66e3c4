"""Each drill has cases, and makes a new exercise for any of them from the engine."""
