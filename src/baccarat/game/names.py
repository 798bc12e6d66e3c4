"""The names of the games and their hands, as files and saved games have them."""

PUNTO_BANCO, CHEMIN_DE_FER, BANQUE = "punto-banco", "chemin-de-fer", "banque"
TOURNAMENT = "tournament"

TABLEAUX = {CHEMIN_DE_FER: ("punter",), BANQUE: ("right", "left")}
BANK = "bank"
"""What the banker's side of a French coup is called where bets are listed."""
