"""Finds any reason not to trust the layout that was chosen, and says how to settle it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress
from typing import NamedTuple

from baccarat.game.score import Winner
from baccarat.records.dealing_faults import dealing_faults
from baccarat.records.reading.account import some_of
from baccarat.records.reading.choosing import are_stakes_or_counts
from baccarat.records.reading.columns import Column, is_a_figure, labels, rows_across
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.hints import COLUMNS, SKIP, Hints, Role
from baccarat.records.reading.layouts import CARDS, MARKS, PAIRS, TOTALS, WINS, Part, Roles
from baccarat.records.reading.names import HAND_TOPICS, Topic
from baccarat.records.reading.rows import with_text
from baccarat.records.reading.summaries import period_of
from baccarat.records.reading.trials import ROWS_TO_TRUST, Trial
from baccarat.records.reading.words import flag
from baccarat.text.message import Message, all_of, one_of, paragraph, setting
from baccarat.text.quoting import printable, quoted

OR_SKIP = Message("To go on without them, give {skip}.", skip=setting("leftovers", SKIP))


class Doubt(NamedTuple):
    """A question for the user, with the columns that it is about."""

    columns: Sequence[Column]
    question: Message


def doubts_of(
    trials: list[Trial], start: TableStart, given: Roles, hints: Hints
) -> Iterator[Doubt]:
    """Give the doubts about a table, the most basic first."""
    layout = trials[0].layout
    unread = [x for x in start.columns if x.values and x not in layout.columns()]
    unexplained = [each for each in unread if not each.meaning.is_no_part_of_a_coup]
    winners = layout.columns(Role.WINNER)
    for column in winners:
        if period_of(column) == 2 < len(column.values) and any(x.holds_hands for x in unread):
            question = Message("A record needs one row for each coup, with both hands on it.")
            yield Doubt([column], question)
    if len(trials) > 1:
        yield _between_rivals(trials, start)
    for column in given.get(Role.WINNER, ()):
        if not column.holds_results:
            yield _what_it_means(column)
    if not layout.deciding_columns:
        yield from _lost_winners(unread)
    if hints.leftovers != SKIP:
        left = chain(
            _unread_winners(trials[0], unexplained),
            _leftovers(trials[0], unexplained, start),
            _unread_ties(trials[0], unread, start),
        )
        for columns, question in left:
            yield Doubt(columns, paragraph(question, OR_SKIP if layout.deciding_columns else None))
    is_named = Role.WINNER in given or any(x.meaning.names_the_winner for x in winners)
    if winners and not is_named:
        yield from _poorly_guessed(winners, trials[0], start)


def mistake_in(given: Roles, start: TableStart, hints: Hints) -> Message | None:
    """Say what is wrong with the columns that the user gave, if anything."""
    if name := next((name for name in hints.columns if not start.column(name)), None):
        known = labels(each for each in start.columns if each.name)
        return paragraph(
            Message("No column is called {name}.", name=quoted(name)),
            Message("Give a number from 1 to {last:d}.", last=len(start.columns)),
            Message("Their names are {names}.", names=some_of(known)) if known else None,
        )
    for part in (WINS, CARDS, TOTALS, PAIRS):
        player, banker, both = (len(given.get(role, ())) for role in part)
        most, most_for_both = (3, 6) if part is CARDS else (1, 1)
        if bool(player) != bool(banker):
            return Message(
                "{column} is given for one hand. Give the same for the other hand too.",
                column=given[part[0] if player else part[1]][0].label,
            )
        if max(player, banker) > most or both > most_for_both or (player and both and part != WINS):
            columns = labels(column for role in part for column in given.get(role, ()))
            return Message("Too many columns hold the same: {columns}.", columns=some_of(columns))
    return None


def ask_for_codes(codes: set[int]) -> Message:
    """Advise on results that are digits."""
    example = ",".join(map("{}={}".format, sorted(codes), Winner))
    return Message(
        "Sources differ on what those mean. Say which is which, as in {example}.",
        example=setting("codes", example),
    )


def _between_rivals(trials: list[Trial], start: TableStart) -> Doubt:
    layouts = [trial.layout for trial in trials]
    role = next(x for x in Role if any(y.columns(x) != layouts[0].columns(x) for y in layouts))
    rivals = [each for each in start.columns if any(each is x.column(role) for x in layouts)]
    found = Message(
        "The same thing could be in {columns}, and they differ: {rows}.",
        columns=one_of(labels(rivals[:5])),
        rows=_rows(
            start, rivals, [x != y for x, y in zip(*(t.coups for t in trials[:2]), strict=True)]
        ),
    )
    if role is not Role.WINNER:
        part = CARDS if role in CARDS else TOTALS
        return Doubt(rivals, paragraph(found, _say_which(*map(layouts[0].columns, part[:2]))))
    shoes = Message("If each is a shoe, give {columns}.", columns=setting("shoes_by", COLUMNS))
    advice = Message("Choose the winner's, as in {example}.", example=_as_the_winner(rivals[-1]))
    return Doubt(rivals, paragraph(found, advice, shoes if len(rivals) > 2 else None))


def _lost_winners(unread: Sequence[Column]) -> Iterator[Doubt]:
    """Find what could be the results of a table in which nothing was read."""
    for column in unread:
        if column.holds_results:
            question = Message(
                "Only {column} holds results, and they seem to be bets or forecasts. "
                "If those are the winners, give {example}.",
                column=column.label,
                example=_as_the_winner(column),
            )
            yield Doubt([column], question)
    for column in reversed(unread):
        is_coded = len(column.values) > 3 and len(column.digit_codes) > 1
        if column.meaning.names_the_winner or (is_coded and not column.meaning.is_known):
            yield _what_it_means(column)


def _unread_winners(trial: Trial, unread: Sequence[Column]) -> Iterator[Doubt]:
    """Find a column that is named for the winner, or whose words go with the winner."""
    winners = trial.layout.columns(*WINS)
    if any(each.meaning.topic is Topic.WINNER or each.meaning.side for each in winners):
        return
    for column in unread:
        is_one_sided = column.meaning.side and column.meaning.topic is Topic.WINNER and not winners
        if not is_one_sided and (
            column.holds_fates or column.meaning.side or column.meaning.topic is Topic.PAIR
        ):
            continue
        seen = Counter(
            (cell.strip().lower(), coup.winner)
            for cell, coup in zip(column.cells, trial.coups, strict=False)
            if coup
        )
        codes = {code: winner for (code, winner), _ in reversed(seen.most_common())}
        follows = sum(seen[each] for each in codes.items()) >= 0.8 * seen.total() > 3
        is_coded = (
            len(codes) <= min(6, seen.total() - 2) and len(set(codes.values())) > 1 and not winners
        )
        is_an_amount = column.is_mostly(is_a_figure) and not column.digit_codes
        if follows and is_coded and column.is_full and not is_an_amount:
            example = ",".join(f"{code[:20]}={winner}" for code, winner in codes.items() if code)
            yield _what_it_means(column, printable(example))
        elif (is_one_sided and column.holds_flags) or (
            column.meaning.names_the_winner and not column.holds_scores
        ):
            yield _what_it_means(column)


def _leftovers(trial: Trial, unread: Sequence[Column], start: TableStart) -> Iterator[Doubt]:
    """Find what looks like a part of a coup, where that part was not read."""
    has = trial.layout.columns
    loose = [x for x in unread if x.meaning.topic in HAND_TOPICS]
    few = min(4, len(start.valued) // 2)
    varied = [x for x in loose if len(set(x.values)) > (1 if x.meaning.side else few)]
    varied = [x for x in varied if not x.counts]
    scores = [x for x in (*loose, *has(Role.WINNER)) if x.holds_scores]
    read = {x.name for x in trial.layout.deciding_columns if x.name}
    if twins := [x for x in unread if x.name in read and (x.holds_results or x.holds_hands)]:
        beside = Message(
            "More coups seem to stand beside the first: {rows}. Move them underneath.",
            rows=_rows(start, twins),
        )
        yield Doubt(twins, beside)
    if not has(*CARDS):
        singles = [x for x in varied if x.could_hold_single_cards]
        hands = [x for x in loose if x not in scores and _looks_like_cards(x)]
        if len(singles) > 3:
            yield _left_over(singles, CARDS, start)
        elif hands or len(scores) > 1:
            yield _left_over(hands or scores, CARDS, start)
    if not has(*CARDS, *TOTALS):
        digits = [x for x in varied if x.holds_totals]
        sides = [x for x in varied if x.meaning.side and x.is_full and not x.holds_flags]
        sides = [x for x in sides if not x.meaning.strange_words]
        could_be_hands = not are_stakes_or_counts(loose)
        if len(digits) > 1 and could_be_hands:
            yield _left_over(digits[:2], TOTALS, start)
        elif scores:
            yield _left_over(scores[:1], TOTALS, start)
        elif len(sides) > 1 and could_be_hands:
            yield _left_over(sides, CARDS, start)
    ticks = [x for x in unread if x.holds_flags and not x.name and len(x.cells) >= ROWS_TO_TRUST]
    for marks in (ticks[first : first + len(Winner)] for first in range(len(ticks) - 1)):
        if {sum(map(bool, map(flag, row))) for row in rows_across(marks)} == {1}:
            yield _left_over(marks, WINS, start)
    if not has(*PAIRS):
        named = (x for x in unread if x.meaning.is_plainly(Topic.PAIR))
        pairs = [x for x in named if x.meaning.side or not x.holds_flags]
        if not (has(*CARDS) and trial.layout.has_ranks and has(*WINS)):
            # A side that is named now and then may be a pair's, if it is not the winner.
            pairs += (x for x in loose if x.holds_results and not x.is_full and len(x.values) > 1)
        if pairs:
            yield _left_over(pairs, PAIRS, start)


def _unread_ties(trial: Trial, unread: Sequence[Column], start: TableStart) -> Iterator[Doubt]:
    """Find ties that are counted beside the other results, as on a big road."""
    if any(coup and coup.winner is Winner.TIE for coup in trial.coups):
        return
    for column in unread:
        is_for_ties = column.meaning.side is Winner.TIE and column.meaning.topic is not Topic.BETS
        if is_for_ties and 1 in column.numbers:
            question = Message(
                "There seem to be ties in {column}: {rows}. Give each a row of its own.",
                column=column.label,
                rows=_rows(start, [column], [flag(cell) is not False for cell in column.cells]),
            )
            yield Doubt([column], question)


def _looks_like_cards(column: Column) -> bool:
    is_named = column.meaning.topic is Topic.CARDS and not column.holds_numbers
    return is_named or column.holds_hands or column.holds_deals


def _poorly_guessed(guessed: Sequence[Column], trial: Trial, start: TableStart) -> Iterator[Doubt]:
    """Doubt a column of winners with no name, if the cards or totals often contradict it."""
    wrong = [bool(x and "winner" in dict(dealing_faults(x))) for x in trial.coups]
    if 3 * sum(wrong) > sum(bool(x and (x.hands or x.totals)) for x in trial.coups):
        question = Message(
            "The sides in {column} are often not those that won: {rows}. If they are meant to be, "
            "give {winner}, and if they are bets, {unused}.",
            column=guessed[0].label,
            rows=_rows(start, start.columns, wrong),
            winner=_as_the_winner(guessed[0]),
            unused=setting("columns", f"{guessed[0].index + 1}={Role.UNUSED}"),
        )
        yield Doubt(guessed, question)


def _what_it_means(column: Column, example: str = "") -> Doubt:
    if not column.values:
        return Doubt([column], Message("There is nothing in {column}.", column=column.label))
    if column.digit_codes and not example:
        digits = all_of(map(str, sorted(column.digit_codes)))
        found = Message(
            "The results in {column} are the digits {digits}.", column=column.label, digits=digits
        )
        return Doubt([column], paragraph(found, ask_for_codes(column.digit_codes)))
    question = Message(
        "The values in {column}, such as {text}, are not known results. "
        "Say what they mean, as in {example}.",
        column=column.label,
        text=quoted(min(column.values, key=lambda each: bool(column.results.of(each))).strip()),
        example=setting("codes", example or "red=banker,blue=player,green=tie"),
    )
    return Doubt([column], question)


def _left_over(columns: Sequence[Column], part: Part, start: TableStart) -> Doubt:
    values = {"columns": some_of(labels(columns)), "rows": _rows(start, columns)}
    found = {
        WINS: Message("The marks in {columns} seem to show the winner: {rows}.", **values),
        CARDS: Message(
            "There seem to be cards in {columns}, but nothing shows how to read them: {rows}.",
            **values,
        ),
        TOTALS: Message(
            "There seem to be totals in {columns}, but they fit the rules in no one way: {rows}.",
            **values,
        ),
        PAIRS: Message(
            "There seem to be pairs in {columns}, but they cannot be read: {rows}.", **values
        ),
    }[part]
    half = min(3, len(columns) // 2)
    if half and part in (CARDS, TOTALS):
        advice = _say_which(columns[:half], columns[half : 2 * half])
    else:
        roles = list(MARKS.values()) if part is WINS else part[:2] if half else part[2:]
        given = ",".join(f"{x.index + 1}={role}" for x, role in zip(columns, roles, strict=False))
        advice = Message("Say what they are, as in {example}.", example=setting("columns", given))
    lacks_a_side = not half and columns[0].meaning.side
    return Doubt(columns, found if lacks_a_side else paragraph(found, advice))


def _say_which(player: Sequence[Column], banker: Sequence[Column]) -> Message:
    numbers = [",".join(str(each.index + 1) for each in hand) for hand in (player, banker)]
    return Message(
        "Say which are Player's and which are Banker's, as in {player} and {banker}.",
        player=setting("player_column", numbers[0]),
        banker=setting("banker_column", numbers[1]),
    )


def _as_the_winner(column: Column) -> Message:
    is_easy_to_type = column.name.isidentifier() and len(column.name) < 40
    return setting("winner_column", column.name if is_easy_to_type else column.index + 1)


def _rows(start: TableStart, columns: Sequence[Column], chosen: Sequence[bool] = ()) -> Message:
    """Quote some columns in the first few rows that are chosen, or else that fill them."""
    rows = [[each.cells[n] for each in columns if each.cells[n]] for n in range(len(start.valued))]
    shown = list(compress(zip(start.valued, rows, strict=True), chosen or rows))
    return some_of([with_text(row.place, cells) for row, cells in shown[:3]], len(shown))
