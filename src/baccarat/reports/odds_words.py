"""The sentences of a report on odds, for the terminal and the page alike."""

from collections.abc import Sequence
from fractions import Fraction

from baccarat.analysis.odds.prices import BetOdds
from baccarat.game.bets import Bet
from baccarat.reports.odds import OddsReport
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, figure, paragraph
from baccarat.wording.rules import word_for

WHAT_REMOVAL_IS = Message(
    "How the return per coup on 100 staked changes when one card leaves the shoe. Above zero is "
    "better for you."
)


def caution_on_suits(bet: Bet) -> list[Message]:
    """Say what figures by rank leave out, if the bet looks at suits or colours."""
    caution = Message(
        "Suits matter to {bet}. Figures by rank are means over the suits, so they do not show what "
        "a count of suits could gain.",
        bet=word_for(bet.name),
    )
    return [caution] if bet.reads_suits else []


def tell_shoe_priced(report: OddsReport, name: str) -> Message:
    decks = n_decks(report.decks)
    if not report.fresh:
        return Message("{rules}, a fresh shoe of {decks}", rules=name, decks=decks)
    return Message(
        "{rules}, {cards} cards unseen of {decks}", rules=name, cards=report.odds.cards, decks=decks
    )


def tell_winners(report: OddsReport) -> Message:
    odds = report.odds
    shares = {str(x): chance_text(Fraction(ways, odds.sequences)) for x, ways in odds.ways.items()}
    return Message(
        "Banker wins {banker} of coups, Player wins {player}, and {tie} are ties.", **shares
    )


def tell_what_cost_is(reports: Sequence[OddsReport]) -> Message:
    bets = [bet for report in reports for bet in report.odds.bets.values()]
    notes = [Message("Cost is what you lose on average for each 100 staked: the house edge.")]
    if any(bet.house_edge < 0 for bet in bets):
        notes.append(Message("A cost below zero is in your favour."))
    if any(not x.hit_rate for x in bets) and any(each.rules.player_first_card for each in reports):
        notes.append(Message("Player's first card is printed on the felt, and has no colour."))
    if any(line.net < -1 for bet in bets for line in bet.lines):
        notes.append(Message("A bet that can lose several stakes is costed on the one put down."))
    if any(bet.cost != bet.house_edge for bet in bets):
        notes.append(
            Message(
                "Where ties are redealt, a stake on player or banker is always decided, so its "
                "cost is per decided bet."
            )
        )
    return paragraph(*notes)


def chance_text(chance: Fraction) -> Message:
    return Message("<0.01%") if 0 < chance < Fraction(1, 10_000) else figure(chance, ".2%")


def cost_text(bet: BetOdds) -> Message:
    return Message("never decided") if bet.cost is None else figure(100 * bet.cost, ",.2f")
