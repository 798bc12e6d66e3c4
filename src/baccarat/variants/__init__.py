"""Each game as one object, which joins its rules, table, computer players and narrator."""
