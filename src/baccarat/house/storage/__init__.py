"""The SQLite file: its schema, its migrations, its transactions and the ledger."""
