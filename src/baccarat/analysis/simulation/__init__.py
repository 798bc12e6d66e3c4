"""Billions of coups: bets, betting systems and card counting."""
