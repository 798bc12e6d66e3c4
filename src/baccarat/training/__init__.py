"""Lessons, drills and the exam. It keeps nothing itself, and knows no screen."""
