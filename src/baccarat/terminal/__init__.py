"""Drawing with Rich, and the typed-command table."""
