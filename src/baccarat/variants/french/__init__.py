"""Chemin de fer and banque, as variants."""
