"""The exact price of any bet, in any shoe."""
