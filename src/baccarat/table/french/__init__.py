"""Chemin de fer and banque: tables that ask one seat one question at a time."""
