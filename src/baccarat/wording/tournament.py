"""A tournament's rules and events in words."""

from collections.abc import Mapping, Sequence

from baccarat.game.money import Money
from baccarat.game.rules.tournament import TournamentRules
from baccarat.table.events import Event, Left
from baccarat.table.tournament import events
from baccarat.table.tournament.standings import Placing
from baccarat.table.tournament.views import TournamentView
from baccarat.text.counts import n_coups
from baccarat.text.message import Message, all_of, paragraph, plural
from baccarat.wording.rules import short_amount, title_of

STATUSES = {"out": Message("Out of chips"), "left": Message("Gave up")}


def steps(rules: TournamentRules) -> list[Message]:
    """Say how a tournament goes."""
    secret = plural(
        "For the last {count} coup, bets are secret until all are in.",
        "For the last {count} coups, bets are secret until all are in.",
        count=min(rules.secret_coups, rules.coups),
    )
    if rules.secret_coups == 1:
        secret = Message("The last coup's bets are secret until all are in.")
    playoff = Message(
        "Equal leaders play on with secret bets, and after {coups} they share first place.",
        coups=n_coups(rules.playoff_coups),
    )
    return [
        paragraph(opening(rules), Message("These chips are no part of your balance.")),
        paragraph(
            Message(
                "Seats bet in turn, {least} to {most} on Player or Banker, and may add Tie. The "
                "first turn moves on one seat with each coup.",
                least=short_amount(rules.min_bet),
                most=short_amount(rules.max_bet),
            ),
            secret if rules.secret_coups else None,
        ),
        paragraph(
            Message(
                "If your time runs out, you bet the minimum on Banker. If you cannot pay it, you "
                "are out, and rank by how long you lasted."
            ),
            playoff if rules.playoff_coups else None,
        ),
    ]


def opening(rules: TournamentRules) -> Message:
    return Message(
        "Everybody starts with {chips} chips, and whoever has the most after {coups} wins.",
        chips=short_amount(rules.chips),
        coups=n_coups(rules.coups),
    )


def stage_title(rules: TournamentRules, view: TournamentView) -> Message:
    """Give the heading of the standings."""
    if view.under_way:
        return coup_title(rules, view.coups_played + 1)
    return Message("Final standings") if view.standings else Message("Waiting to start")


def coup_title(rules: TournamentRules, number: int) -> Message:
    if number > rules.coups:
        return Message("Play-off, coup {number:d}", number=number - rules.coups)
    return Message("Coup {number:d} of {coups:d}", number=number, coups=rules.coups)


def stakes_text(stakes: Mapping[str, Money]) -> Message:
    return all_of(
        Message("{stake} on {bet}", stake=short_amount(stake), bet=title_of(bet))
        for bet, stake in stakes.items()
    )


def tell(
    event: Event, rules: TournamentRules, names: Mapping[int, str], you: int | None
) -> tuple[Message, ...]:
    """Give what is said of an event, if it is one of a tournament's own."""

    def of_seat(seat: int, yours: Message, anothers: Message) -> tuple[Message, ...]:
        return (yours if seat == you else anothers,)

    match event:
        case events.TournamentStarted():
            return (opening(rules),)
        case events.SecretCoupCalled(number, seats) if number > rules.coups:
            level = all_of(names[seat] for seat in seats)
            return (Message("A play-off, with secret bets: {names} are level.", names=level),)
        case events.SecretCoupCalled():
            return (Message("This coup's bets are secret until all are in."),)
        case events.SecretBetMade(seat):
            anothers = Message("{name} has bet in secret.", name=names[seat])
            return of_seat(seat, Message("Your secret bet is in."), anothers)
        case events.BetMade(seat, stakes):
            bet = stakes_text(stakes)
            anothers = Message("{name} bets {stakes}.", name=names[seat], stakes=bet)
            return of_seat(seat, Message("You bet {stakes}.", stakes=bet), anothers)
        case events.TimedOut(seat):
            anothers = Message("{name} has run out of time.", name=names[seat])
            return of_seat(seat, Message("You have run out of time."), anothers)
        case events.KnockedOut(seat):
            anothers = Message("{name} cannot pay the minimum, and is out.", name=names[seat])
            return of_seat(seat, Message("You cannot pay the minimum, and are out."), anothers)
        case Left(name=name):
            return (Message("{name} leaves the table.", name=name),)
        case events.TournamentEnded(standings):
            return (tell_result(standings, you),)
    return ()


def tell_result(standings: Sequence[Placing], you: int | None) -> Message:
    """Say who won, and where you came."""
    winners = [each for each in standings if each.place == 1]
    chips = short_amount(winners[0].chips)
    if len(winners) > 1:
        names = all_of(each.name for each in winners)
        won = Message("{names} share first place, with {chips}.", names=names, chips=chips)
    elif winners[0].seat == you:
        return Message("You win the tournament, with {chips}!", chips=chips)
    else:
        won = Message(
            "{name} wins the tournament, with {chips}.", name=winners[0].name, chips=chips
        )
    yours = (
        Message("You finish in place {place} of {count}.", place=each.place, count=len(standings))
        for each in standings
        if each.seat == you
    )
    return paragraph(won, *yours)
