"""Seats and turns. A table is an immutable state machine that does no I/O."""
