"""Chooses a table's layout, one part of a coup at a time.

The user's word settles a part. So do clear names, however faulty the coups then are. Failing both,
every way to fill it is tried, and one is taken only if the game's rules single it out.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product

from baccarat.game.score import Winner
from baccarat.game.shoe import LONGEST_COUP
from baccarat.records.reading.columns import Column, decks_in, rows_across
from baccarat.records.reading.hands import cards_in, labelled_hands
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.hints import Hints, Role
from baccarat.records.reading.layouts import CARDS, MARKS, PAIRS, TOTALS, WINS, Layout, Part, Roles
from baccarat.records.reading.names import HAND_TOPICS, Topic
from baccarat.records.reading.shoe_marks import shoe_roles
from baccarat.records.reading.trials import ROWS_TO_TRUST, Trial, clearly_best, ranked
from baccarat.records.reading.words import (
    flag,
    is_blank,
    is_emphasised,
    named_pairs,
    remarked_pairs,
)

_SIDES = (Winner.PLAYER, Winner.BANKER)
_MOST_COLUMNS_TRIED = 24
_MOST_RIVALS = 12
# Where Player's cards and then Banker's are, among columns of single cards.
_HAND_BY_HAND = ((0, 1, 2, 3, 4, 5), (0, 1, 2, 4, 5, 6), (0, 1, 2, 5, 6, 7))
_THIRDS_LAST = ((0, 2, 4, 1, 3, 5), (0, 1, 4, 2, 3, 5))


def given_roles(start: TableStart, hints: Hints) -> Roles:
    """Find the columns that the user has named, leaving out any that are not there."""
    roles: dict[Role, list[Column]] = {}
    for name, role in hints.roles:
        if column := start.column(name):
            roles.setdefault(role, []).append(column)
    hands = [list(filter(None, map(start.column, names))) for names in hints.hands]
    are_totals = all(len(hand) == 1 and hand[0].holds_totals for hand in hands)
    return roles | dict(zip(TOTALS if are_totals else CARDS, hands, strict=False))


def likely_layouts(start: TableStart, given: Roles, hints: Hints) -> list[Trial]:
    """Give the one layout that the table has, or else the rivals that nothing decides between."""
    layouts = [Layout(given)]

    def free() -> list[Column]:
        """List the columns that are still to be explained."""
        taken = {column for layout in layouts for column in layout.columns()}
        return [x for x in start.columns if x not in taken and not x.meaning.is_no_part_of_a_coup]

    def take(options: Iterable[Roles]) -> bool:
        """Go on with each of the options that the names give, as rivals."""
        taken = [layout.plus(each) for each in options for layout in layouts][:_MOST_RIVALS]
        layouts[:] = taken or layouts
        return bool(taken)

    def guess(options: Iterable[Roles]) -> None:
        """Go on with the one option that the rules single out, if any."""
        tried = (x.plus(each) for each in options if _suits_the_names(each) for x in layouts)
        if best := clearly_best(ranked(tried, start)):
            layouts[:] = [best]

    def lacks(*roles: Role) -> bool:
        return not layouts[0].columns(*roles)

    take([{**_game_roles(free()), **given}])
    if lacks(*WINS) and not take(_winners(free(), start)):
        take(_marks(free(), start))
    if lacks(*CARDS) and not take(_named_cards(free())):
        guess(_possible_cards(free(), start))
    if lacks(*TOTALS) and not take(_named_totals(free())) and not lacks(*WINS, *CARDS):
        guess(_possible_totals(free(), layouts[0], start))
    if lacks(*MARKS.values()):
        guess(_marks(free(), start))
    if lacks(*WINS):
        take(_emphasised_hands(layouts[0]))
    if lacks(*PAIRS):
        take(_pairs(free(), layouts[0]))
    take([shoe_roles(free(), given, hints)])
    trials = ranked(layouts, start)
    return trials[:1] if len(layouts) == 1 or clearly_best(trials) else trials


def _game_roles(columns: Sequence[Column]) -> Roles:
    tableaux = [x for x in columns if x.meaning.topic is Topic.TABLEAU]
    decks = [x for x in columns if x.meaning.is_plainly(Topic.DECKS) and x.is_mostly(decks_in)]
    return {Role.TABLEAU: tableaux[:1], Role.DECKS: decks[:1]}


def _winners(columns: Sequence[Column], start: TableStart) -> list[Roles]:
    """Give the columns that could name the winner: as one if they agree, or else as rivals."""
    fitting = [each for each in columns if each.holds_results][:_MOST_RIVALS]
    named = [each for each in fitting if each.meaning.names_the_winner]
    unnamed = list(filter(_could_be_winners, fitting))
    if named:
        copies = (each for each in unnamed if len(each.values) >= 2 * ROWS_TO_TRUST)
        unnamed = [each for each in copies if _agreement(named[0], each) > 0.9]
    elif any(each.holds_fates for each in start.columns):
        # Beside wins and losses, a side may be the one that was backed. Only cards can tell.
        has_hands = _named_cards(columns) or _named_totals(columns)
        unnamed = unnamed if has_hands else []
    chosen = named + unnamed
    if chosen and all(_agreement(*pair) == 1 for pair in combinations(chosen, 2)):
        return [{Role.WINNER: chosen}]
    return [{Role.WINNER: [each]} for each in chosen]


def _could_be_winners(column: Column) -> bool:
    """Tell whether results could be the winners, though their column's name does not say so."""
    meaning, results = column.meaning, set(column.winners)
    if meaning.side or meaning.topic not in (None, Topic.COUP, Topic.SHOE, Topic.STATUS):
        return False
    if column.name and results == {Winner.TIE}:
        return False  # Under "Action", "Draw" is no tie.
    # A table called "B", or a coup numbered 1 when 1 is a code, is no result.
    return column.is_full and (len(results) > 1 or len(column.values) < 20)


def _agreement(one: Column, other: Column) -> float:
    pairs = zip(map(one.results.of, one.cells), map(one.results.of, other.cells), strict=True)
    same = [first is second for first, second in pairs if first and second]
    return sum(same) / len(same) if same else 1


def _marks(columns: Sequence[Column], start: TableStart) -> list[Roles]:
    """Find a column for each winner, of which each row has a tick, or anything at all, in one."""
    marks = {
        MARKS[each.meaning.side]: [each]
        for each in columns
        if each.meaning.side and each.meaning.is_plainly(None, Topic.WINNER)
    }
    ticked = {role: each for role, each in marks.items() if each[0].holds_flags}
    if {*WINS[:2]} <= ticked.keys() and any(each[0].values for each in ticked.values()):
        return [ticked]
    rows = rows_across(each[0] for each in marks.values())
    filled = {sum(not is_blank(cell) for cell in cells) for cells in rows}
    are_bets = any(each.holds_fates for each in start.columns)
    return [marks] if len(marks) == len(Winner) and filled - {0} == {1} and not are_bets else []


def _emphasised_hands(layout: Layout) -> list[Roles]:
    """Find the hands or totals of which one is in bold in most rows, to show that it won."""
    for sides in (layout.columns(*part[:2]) for part in (TOTALS, CARDS)):
        marks = [sum(map(is_emphasised, row)) for row in rows_across(sides)]
        if len(sides) == 2 and 2 * marks.count(1) >= len(marks):
            return [{role: [each] for role, each in zip(WINS, sides, strict=False)}]
    return []


def _by_side(roles: Sequence[Role], options: Iterable[Sequence[Sequence[Column]]]) -> list[Roles]:
    """Pair Player's first way to fill a part with Banker's first, and so on."""
    player, banker = options
    both = (
        zip(player, banker, strict=True) if len(player) == len(banker) else product(player, banker)
    )
    return [dict(zip(roles, each, strict=False)) for each in both]


def _any_two(part: Part, columns: Sequence[Column]) -> list[Roles]:
    """List every way to take one column as Player's and another as Banker's."""
    return [{part[0]: [player], part[1]: [banker]} for player, banker in permutations(columns, 2)]


def _of_side(side: Winner, columns: Iterable[Column]) -> list[Column]:
    """Keep one side's columns whose names have the fewest unknown words."""
    own = [each for each in columns if each.meaning.side is side]
    least = min((each.meaning.strange_words for each in own), default=0)
    return [each for each in own if each.meaning.strange_words == least]


def _named_cards(columns: Sequence[Column]) -> list[Roles]:
    def ways(side: Winner) -> list[list[Column]]:
        named = [x for x in columns if x.meaning.topic in HAND_TOPICS]
        singles = [x for x in named if x.meaning.place is not None and x.could_hold_single_cards]
        # Of a card's rank and its value, the rank says more.
        singles.sort(key=lambda each: each.meaning.topic is Topic.TOTAL)
        by_place = {
            place: found[0]
            for place in sorted({each.meaning.place or 0 for each in singles})
            if (found := _of_side(side, (x for x in singles if x.meaning.place == place)))
        }
        third = [by_place[3]] if 3 in by_place else []
        hands = _of_side(side, (x for x in named if _is_named_as_a_hand(x) and x not in singles))
        if hands:
            has_thirds = any(len(cards_in(value)) > 2 for value in hands[0].values)
            return [[hand] if has_thirds else [hand, *third] for hand in hands]
        three = list(by_place.values())
        return [three] if len(three) == 3 and three[0].values else []

    labelled = [x for x in columns if x.is_mostly(labelled_hands) and x.holds_deals]
    return _by_side(CARDS, map(ways, _SIDES)) or [{Role.CARDS: [x]} for x in labelled]


def _is_named_as_a_hand(column: Column) -> bool:
    """A number under "Player cards" may be how many there were, but "8c" is a hand cut short."""
    has_cards = column.is_mostly(cards_in) and not column.holds_numbers
    return column.holds_hands or (column.meaning.topic is Topic.CARDS and has_cards)


def _possible_cards(columns: Sequence[Column], start: TableStart) -> Iterator[Roles]:
    yield from _any_two(CARDS, [each for each in columns if each.holds_hands][:6])
    yield from [{Role.CARDS: [each]} for each in columns if each.holds_deals][:6]
    singles = [each for each in columns if each.could_hold_single_cards][:_MOST_COLUMNS_TRIED]
    if len(start.valued) < ROWS_TO_TRUST:
        return
    for first in range(len(singles) - LONGEST_COUP + 1):
        rest = singles[first:]
        if not rest[0].values:
            continue
        # With no gap before a sixth card, the fifth may be either hand's.
        ends = {(is_blank(fifth), is_blank(sixth)) for fifth, sixth in rows_across(rest[4:6])}
        is_closed_up = (False, True) in ends and (True, False) not in ends
        if is_closed_up:
            yield {Role.CARDS: rest[:LONGEST_COUP]}
        for order in _HAND_BY_HAND if is_closed_up else _HAND_BY_HAND + _THIRDS_LAST:
            if max(order) < len(rest):
                one, other = ([rest[n] for n in places] for places in (order[:3], order[3:]))
                yield {Role.PLAYER_CARDS: one, Role.BANKER_CARDS: other}
                yield {Role.PLAYER_CARDS: other, Role.BANKER_CARDS: one}


def _named_totals(columns: Sequence[Column]) -> list[Roles]:
    digits = [each for each in columns if each.holds_totals and each.meaning.place is None]
    # Under a merged heading, the name stands over a hand's first card.
    unnamed = {x.index for x in columns if x.is_full and not x.name and x.could_hold_single_cards}
    bare = [x for x in digits if x.meaning.is_plainly(None, Topic.COUP)]
    named = [x for x in digits if x.meaning.topic is Topic.TOTAL]
    if not are_stakes_or_counts(columns):
        named += (each for each in bare if each.index + 1 not in unnamed)
    labelled = [x for x in columns if x.is_mostly(labelled_hands) and x.holds_scores]
    by_side = _by_side(TOTALS, ([[each] for each in _of_side(side, named)] for side in _SIDES))
    return by_side or [{Role.TOTALS: [x]} for x in labelled]


def are_stakes_or_counts(columns: Sequence[Column]) -> bool:
    """Tell whether the numbers under a bare Player and Banker are something other than totals."""
    bare = {x.meaning.side: x for x in columns if x.meaning.side and x.meaning.is_plainly(None)}
    sides, tie = [bare[side] for side in _SIDES if side in bare], bare.get(Winner.TIE)
    one_is_empty = [any(flag(cell) is False for cell in row) for row in rows_across(sides)]
    is_telling = tie is not None or len(one_is_empty) >= 3 * ROWS_TO_TRUST
    return (is_telling and all(one_is_empty)) or bool(tie and tie.numbers and not tie.holds_flags)


def _possible_totals(
    columns: Sequence[Column], layout: Layout, start: TableStart
) -> Iterator[Roles]:
    scores = [each for each in (*columns, *layout.columns(Role.WINNER)) if each.holds_scores]
    yield from ({Role.TOTALS: [each]} for each in scores[:6] if not each.meaning.side)
    if 2 * len(start.valued) >= ROWS_TO_TRUST:
        yield from _any_two(TOTALS, [x for x in columns if x.holds_totals and not x.counts][:8])


def _pairs(columns: Sequence[Column], layout: Layout) -> list[Roles]:
    named = [each for each in columns if each.meaning.is_plainly(Topic.PAIR)]
    ticked = [each for each in named if each.holds_flags]
    if by_side := _by_side(PAIRS, ([[x] for x in _of_side(side, ticked)] for side in _SIDES)):
        return by_side[:1]
    shared = [
        x for x in named if not x.meaning.side and x.is_mostly(named_pairs) and not x.holds_numbers
    ]
    if not layout.columns(*CARDS):
        shared += (x for x in columns if x.is_mostly(_mentions_a_pair) and not x.meaning.side)
        shared += (x for x in layout.columns(Role.WINNER) if any(map(_mentions_a_pair, x.values)))
    return [{Role.PAIRS: shared[:1]}] if shared else []


def _mentions_a_pair(text: str) -> bool:
    return any(remarked_pairs(text))


def _suits_the_names(roles: Roles) -> bool:
    """Rule out a guess that takes a column which is named for something else, or the other side."""
    return all(
        column.meaning.topic in (*HAND_TOPICS, Topic.WINNER)
        and (role.startswith(column.meaning.side or "") or role is Role.CARDS)
        for role, columns in roles.items()
        for column in columns
    )
