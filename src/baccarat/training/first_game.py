"""The guided first game. The cards are stacked, and every answer is the engine's."""

from dataclasses import replace
from functools import cache

from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import MAIN_BETS
from baccarat.game.coup import Coup, deal
from baccarat.game.drawing import BANKER_DRAWS_UP_TO, LOWEST_NATURAL, PLAYER_DRAWS_UP_TO, Side
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import Shoe
from baccarat.training.drills.payouts import ask_what_it_pays
from baccarat.training.drills.third_cards import ask_if_it_draws, ask_who_wins
from baccarat.training.drills.totals import DIGITS, solution_for_total
from baccarat.training.questions import Problem, Solution, Step, options, shown
from baccarat.wording.bets import pay_range_text, percent_text
from baccarat.wording.narration import tell_coup
from baccarat.wording.rules import tell_ties


def taught(heading: str, teaching: str, step: Step, *, chart: bool = False) -> Step:
    return replace(
        step,
        question=replace(step.question, heading=heading, teaching=(teaching,), shows_chart=chart),
    )


@cache
def first_game() -> tuple[Step, ...]:
    classic, half_pay = Rules.load("punto-banco"), Rules.load("no-commission")
    plain, natural, player_draws, player_stands, eight, six, tie, banker_six = (
        deal(Shoe.stacked(cards))
        for cards in (
            "Kh Ac 7d 5s", "7c 9h 8d Qs", "2c Jd 2h 7s 5d", "6s 2d Qh 3c 4h",
            "Ah As Ad 2s 8c", "2h Kc 3d 6h 6c 2s", "9d 3h 8s 4c", "Kh 2c 5d 4s Qd",
        )
    )  # fmt: skip
    commission = percent_text(classic.bets["banker"].pays[0].commission)
    return (
        taught(
            "Card values",
            "Two hands are dealt, called Player and Banker. Neither is yours. Two to nine count as "
            "marked, an ace counts 1, and tens, jacks, queens and kings count 0.",
            _ask_total(plain, Side.PLAYER),
        ),
        taught(
            "Card values", "Now the other hand. Suits never count.", _ask_total(plain, Side.BANKER)
        ),
        taught(
            "Who wins",
            "The hand nearer to 9 wins. You bet beforehand on which that will be, and that is the "
            "only choice in the game. One deal is called a coup.",
            ask_who_wins(plain),
        ),
        taught(
            "Dropping the tens",
            "No hand can be too high. Only the last digit of its sum counts, so 9 and 4 make 3.",
            _ask_total(natural, Side.PLAYER),
        ),
        taught(
            "Naturals",
            "A hand either draws a third card, or stands with its two. A two-card "
            f"{LOWEST_NATURAL} or 9 in "
            "either "
            "hand is a natural, and ends the coup at once.",
            _played_out(natural, Side.PLAYER),
        ),
        taught(
            "Player's rule",
            f"With no natural, Player acts first. Player draws on 0-{PLAYER_DRAWS_UP_TO}, and "
            "otherwise stands.",
            _played_out(player_draws, Side.PLAYER),
        ),
        taught(
            "A bet on Player",
            f"A winning bet on Player pays {pay_range_text(classic.bets['player'])}: you keep the "
            "stake, and win as "
            "much again. The stakes here are pretend, and your chips are not touched.",
            _ask_the_win(classic, "player", Money(25), player_draws),
        ),
        taught(
            "Banker's rule",
            "When Player stands, Banker follows the same rule, and draws on "
            f"0-{BANKER_DRAWS_UP_TO[None]}.",
            _played_out(player_stands, Side.BANKER),
        ),
        taught(
            "Banker's rule",
            "When Player draws, Banker looks at that third card alone, and not at Player's total. "
            "Find Banker's total down the side of the chart, and the third card along the top.",
            _played_out(eight, Side.BANKER),
            chart=True,
        ),
        taught(
            "Banker's rule",
            "Once more. You need not learn this to play, since the dealer does it for you.",
            _played_out(six, Side.BANKER),
            chart=True,
        ),
        taught(
            "Ties",
            f"Equal totals are a tie. {tell_ties(classic)} That is called a push.",
            ask_what_it_pays(classic, "banker", Money(25), tie),
        ),
        taught(
            "Ties",
            "You can also bet on the tie itself, which pays "
            f"{pay_range_text(classic.bets['tie'])}.",
            _ask_the_win(classic, "tie", Money(10), tie),
        ),
        taught(
            "Commission",
            f"Acting last makes Banker win a little more often. So the house keeps {commission} of "
            "each win on Banker.",
            _ask_the_win(classic, "banker", Money(100), banker_six),
        ),
        taught(
            "Half pay on 6",
            'A "no commission" table pays Banker in full, except that a win with a total of 6 '
            "pays half.",
            _ask_the_win(half_pay, "banker", Money(100), banker_six),
        ),
        *_costs(classic, half_pay),
    )


def _ask_total(coup: Coup, side: Side) -> Step:
    hands = shown(totals=False, player=coup.player.cards, banker=coup.banker.cards)
    question = Problem(hands=hands, prompt=f"What is {side.title()}'s total?", options=DIGITS)
    return Step(
        question, solution_for_total((coup.player if side is Side.PLAYER else coup.banker).cards)
    )


def _ask_the_win(rules: Rules, bet: str, stake: Money, coup: Coup) -> Step:
    step = ask_what_it_pays(rules, bet, stake, coup)
    return Step(replace(step.question, options=()), step.solution)


def _played_out(coup: Coup, side: Side) -> Step:
    """After the answer, the coup is dealt to its end."""
    step = ask_if_it_draws(coup, side)
    told = [beat.sentence for beat in tell_coup(coup)]
    reasons = tuple(told[told.index(step.solution.reasons[0]) :])
    hands = shown(player=coup.player.cards, banker=coup.banker.cards)
    hands *= hands != step.question.hands
    return replace(step, solution=replace(step.solution, reasons=reasons, hands=hands))


def _costs(classic: Rules, half_pay: Rules) -> tuple[Step, Step]:
    priced = odds(classic).bets
    cost = {name: 100 * float(priced[name].house_edge) for name in MAIN_BETS}
    lost = ", ".join(f"{cost[name]:.2f} on {name.title()}" for name in MAIN_BETS)
    chances = ", ".join(f"{name.title()} {float(priced[name].hit_rate):.1%}" for name in MAIN_BETS)
    dearest = Step(
        Problem(
            prompt="Which bet do you think costs the most?",
            options=options(p="Player", t="Tie", b="Banker"),
        ),
        Solution(
            right=(max(cost, key=cost.__getitem__)[0],),
            reasons=(f"Of every 100 staked, you lose on average {lost}.",),
        ),
    )
    both = {"c": cost["banker"], "h": 100 * float(odds(half_pay).bets["banker"].house_edge)}
    sixes = float(odds(half_pay).bets["banker"].lines[0].chance)
    cheaper = Step(
        Problem(
            prompt="Where is a bet on Banker cheaper?",
            options=options(c="Commission", h="Half pay on 6"),
        ),
        Solution(
            right=(min(both, key=both.__getitem__),),
            reasons=(
                f"Of every 100 staked on a coup, it loses {both['c']:.2f} with commission and "
                f"{both['h']:.2f} with half pay.",
                "Every bet loses on average, and no system or scoreboard changes that.",
            ),
        ),
    )
    return (
        taught(
            "What each bet costs",
            f"The three results come this often: {chances}. Weigh that against what each pays.",
            dearest,
        ),
        taught(
            "What each bet costs",
            f"Banker wins with a 6 in {sixes:.1%} of coups, and loses half its pay each time. "
            "Commission comes off every win.",
            cheaper,
        ),
    )
