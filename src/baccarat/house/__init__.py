"""Runs tables: saved state, the ledger, history and narration."""
