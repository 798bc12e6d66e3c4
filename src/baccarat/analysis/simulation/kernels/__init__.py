"""The compiled loops. They hold no rules: those come to them as tables."""
