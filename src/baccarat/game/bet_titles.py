"""What the built-in bets, and the ranks in their titles, are called."""

from baccarat.game.cards import RANKS
from baccarat.game.score import WINNER_NAMES
from baccarat.text.message import Message, known_as, verbatim

# Translators: J, Q and K are the letters on the court cards, and must be one column wide.
_RANK_MARKS = {"T": verbatim("10"), "J": Message("J"), "Q": Message("Q"), "K": Message("K")}


def rank_mark(rank: str) -> Message:
    """Give what is printed in a card's corner."""
    return _RANK_MARKS.get(rank) or verbatim(rank)


BET_TITLES: dict[str, Message] = {
    **WINNER_NAMES,
    "player-pair": Message("Player pair"),
    "banker-pair": Message("Banker pair"),
    "either-pair": Message("Either pair"),
    "perfect-pair": Message("Perfect pair"),
    "dragon-7": Message("Dragon 7"),
    "panda-8": Message("Panda 8"),
    "super-6": Message("Super 6"),
    "lucky-6": Message("Lucky 6"),
    "lucky-7": Message("Lucky 7"),
    "small-tiger": Message("Small tiger"),
    "big-tiger": Message("Big tiger"),
    "tiger-tie": Message("Tiger tie"),
    "tiger-pair": Message("Tiger pair"),
    "player-dragon-bonus": Message("Player dragon bonus"),
    "banker-dragon-bonus": Message("Banker dragon bonus"),
    # Translators: the bet that a coup takes four cards.
    "small": Message("Small"),
    # Translators: the bet that a coup takes five or six cards.
    "big": Message("Big"),
    **{f"tie-{total}": Message("Tie {total}", total=total) for total in range(10)},
    "all-red": Message("All red"),
    "all-black": Message("All black"),
    "super-sevens": Message("Super sevens"),
    "player-cow-cow": Message("Player cow cow"),
    "banker-cow-cow": Message("Banker cow cow"),
    **{
        f"matching-dragon-{rank.lower()}": Message("Matching dragon {rank}", rank=rank_mark(rank))
        for rank in RANKS
    },
}


def bet_word(name: str) -> Message:
    """Name a bet as its reader would type it. A user's own "tiger" is not the preset's title."""
    return known_as(name, BET_TITLES.get(name))
