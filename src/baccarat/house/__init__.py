"""Runs tables: saved state, the ledger, history, computer players and learners' progress."""
