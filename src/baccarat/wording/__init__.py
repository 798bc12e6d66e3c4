"""The game in words, for every front end: coups, bets, rules, the chart and the glossary."""
