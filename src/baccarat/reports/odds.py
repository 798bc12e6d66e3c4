"""What each bet costs in a shoe, with its pay lines and its effects of removal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from baccarat.analysis.odds.house_win import HouseWin, Visit, house_win
from baccarat.analysis.odds.prices import Odds
from baccarat.analysis.odds.pricing import effects_of_removal, odds
from baccarat.game.cards import DECK, Card
from baccarat.game.errors import InvalidPlanError, blamed_on
from baccarat.game.json_form import with_exact
from baccarat.game.rules.punto_banco import Rules, find_bet, known_bets
from baccarat.reports.design import NearOdds, odds_near
from baccarat.text.tables import Rows
from baccarat.wording.bets import line_texts


@dataclass(frozen=True)
class OddsReport:
    rules: Rules
    decks: int
    odds: Odds
    fresh: Odds | None
    """The same bets in a fresh shoe, if this one is not."""
    removal: dict[str, dict[str, Fraction]]
    """By bet and rank, if it was asked for."""
    visit: Visit | None = None
    near_odds: Mapping[str, list[NearOdds]] = field(default_factory=dict)
    """By bet, for a target edge."""

    @cached_property
    def house_wins(self) -> dict[str, HouseWin]:
        """Give what each bet is worth to the house over the visit, if there is one."""
        if not self.visit:
            return {}
        wins = {}
        for name, priced in self.odds.bets.items():
            with blamed_on(name, InvalidPlanError):
                wins[name] = house_win(priced, self.visit)
        return wins

    def with_target(self, edge: Fraction, line: int | None) -> "OddsReport":
        """Add the whole-number odds that bring each bet nearest to an edge."""
        near = {
            name: odds_near(find_bet(self.rules, name), priced, edge, line)
            for name, priced in self.odds.bets.items()
        }
        return replace(self, near_odds=near)

    def line_rows(self, name: str) -> Rows:
        """Give a row for each way that a bet can end."""
        priced = self.odds.bets[name]
        texts = line_texts(find_bet(self.rules, name), priced, for_a_spreadsheet=True)
        return [
            {"when": when, "pays": pays, "result": line.result, **with_exact(net=line.net)}
            | {"ways": line.ways, "chance": float(line.chance)}
            for (when, pays), line in zip(texts, priced.lines, strict=True)
        ]

    def as_json(self) -> dict[str, Any]:
        bets = {row.pop("bet"): row for row in self.odds.rows()}
        for name, bet in bets.items():
            bet["lines"] = self.line_rows(name)
        for name, effects in self.removal.items():
            bets[name] |= with_exact(effects_of_removal=effects)
        for name, found in self.near_odds.items():
            bets[name]["near_odds"] = [vars(x) | with_exact(house_edge=x.house_edge) for x in found]
        for name, win in self.house_wins.items():
            figures = vars(win) | {"left": win.left}
            bets[name]["house_win"] = {key: float(each) for key, each in figures.items()}
        return {
            "rules": self.rules.name,
            "decks": self.decks,
            "cards": self.odds.cards,
            "sequences": self.odds.sequences,
            "ways": self.odds.ways,
            "bets": bets,
            "unpriced": self.odds.unpriced,
        }


def odds_report(
    rules: Rules,
    bets: Sequence[str] | None = None,
    *,
    decks: int | None = None,
    seen: Sequence[Card] = (),
    left: Sequence[int] | None = None,
    removal: bool = False,
    visit: Visit | None = None,
) -> OddsReport:
    """Price some bets, or all on offer, in one shoe."""
    decks = decks or rules.decks
    priced = odds(rules, bets, decks=decks, seen=seen, left=left)
    is_fresh = priced.cards == decks * len(DECK)
    effects = {
        bet: effects_of_removal(rules, bet, decks=decks, seen=seen, left=left)
        for bet in (priced.bets if removal else ())
    }
    fresh = None if is_fresh else odds(rules, priced.bets, decks=decks)
    return OddsReport(rules, decks, priced, fresh, effects, visit)


def compare_odds(
    rule_sets: Sequence[Rules], bets: Sequence[str], decks: Sequence[int], **options: Any
) -> list[OddsReport]:
    """Price each rule set with each size of shoe. A user's own bet may be in only one of them."""
    anywhere = {name: bet for rules in rule_sets for name, bet in known_bets(rules).items()}
    names = [find_bet(replace(rule_sets[0], bets=anywhere), bet).name for bet in bets]
    return [
        odds_report(
            rules,
            [name for name in names if name in known_bets(rules)] if bets else None,
            decks=count,
            **options,
        )
        for rules in rule_sets
        for count in decks or [rules.decks]
    ]
