"""The exported history: writing it, reading it and verifying its shoes."""
