"""The rules of the game: cards, shoe, coup, bets, money and roads."""
