"""Sentences for people, as data, and their translation."""
