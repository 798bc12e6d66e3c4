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
from baccarat.text.message import Message, paragraph, series
from baccarat.training.drills.payouts import ask_what_it_pays
from baccarat.training.drills.third_cards import MAIN_RESULTS, ask_if_it_draws, ask_who_wins
from baccarat.training.drills.totals import ask_for_a_total
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz, shown, taught
from baccarat.wording.bets import pay_range_text, percent_text
from baccarat.wording.narration import tell_coup
from baccarat.wording.rules import tell_ties, title_of


@cache
def first_game() -> tuple[Quiz, ...]:
    """Give the steps of the lesson on punto banco."""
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
            Message("Card values"),
            Message(
                "Two hands are dealt, called Player and Banker. Neither is yours. Two to nine "
                "count as marked, an ace counts 1, and tens, jacks, queens and kings count 0."
            ),
            _ask_total(plain, Side.PLAYER),
        ),
        taught(
            Message("Card values"),
            Message("Now the other hand. Suits never count."),
            _ask_total(plain, Side.BANKER),
        ),
        taught(
            Message("Who wins"),
            Message(
                "The hand nearer to 9 wins. You bet beforehand on which that will be, and that is "
                "the only choice in the game. One deal is called a coup."
            ),
            ask_who_wins(plain),
        ),
        taught(
            Message("Dropping the tens"),
            Message(
                "No hand can be too high. Only the last digit of its sum counts, so 9 and 4 make 3."
            ),
            _ask_total(natural, Side.PLAYER),
        ),
        taught(
            Message("Naturals"),
            Message(
                "A hand either draws a third card, or stands with its two. A two-card {natural} "
                "or 9 in either hand is a natural, and ends the coup at once.",
                natural=LOWEST_NATURAL,
            ),
            _played_out(natural, Side.PLAYER),
        ),
        taught(
            Message("Player's rule"),
            Message(
                "With no natural, Player acts first. Player draws on 0-{limit}, and otherwise "
                "stands.",
                limit=PLAYER_DRAWS_UP_TO,
            ),
            _played_out(player_draws, Side.PLAYER),
        ),
        taught(
            Message("A bet on Player"),
            Message(
                "A winning bet on Player pays {odds}: you keep the stake, and win as much "
                "again. The stakes here are pretend, and your chips are not touched.",
                odds=pay_range_text(classic.bets["player"]),
            ),
            _ask_the_win(classic, "player", Money(25), player_draws),
        ),
        taught(
            Message("Banker's rule"),
            Message(
                "When Player stands, Banker follows the same rule, and draws on 0-{limit}.",
                limit=BANKER_DRAWS_UP_TO[None],
            ),
            _played_out(player_stands, Side.BANKER),
        ),
        taught(
            Message("Banker's rule"),
            Message(
                "When Player draws, Banker looks at that third card alone, and not at Player's "
                "total. Find Banker's total down the side of the chart, and the third card along "
                "the top."
            ),
            _played_out(eight, Side.BANKER),
            chart=True,
        ),
        taught(
            Message("Banker's rule"),
            Message(
                "Once more. You need not learn this to play, since the dealer does it for you."
            ),
            _played_out(six, Side.BANKER),
            chart=True,
        ),
        taught(
            Message("Ties"),
            paragraph(
                Message("Equal totals are a tie."),
                tell_ties(classic),
                Message("That is called a push."),
            ),
            ask_what_it_pays(classic, "banker", Money(25), tie),
        ),
        taught(
            Message("Ties"),
            Message(
                "You can also bet on the tie itself, which pays {odds}.",
                odds=pay_range_text(classic.bets["tie"]),
            ),
            _ask_the_win(classic, "tie", Money(10), tie),
        ),
        taught(
            Message("Commission"),
            Message(
                "Acting last makes Banker win a little more often. So the house keeps "
                "{commission} of each win on Banker.",
                commission=commission,
            ),
            _ask_the_win(classic, "banker", Money(100), banker_six),
        ),
        taught(
            Message("Half pay on 6"),
            Message(
                'A "no commission" table pays Banker in full, except that a win with a total of 6 '
                "pays half."
            ),
            _ask_the_win(half_pay, "banker", Money(100), banker_six),
        ),
        *_costs(classic, half_pay),
    )


def _ask_total(coup: Coup, side: Side) -> Quiz:
    return ask_for_a_total(side, {"player": coup.player.cards, "banker": coup.banker.cards})


def _ask_the_win(rules: Rules, bet: str, stake: Money, coup: Coup) -> Quiz:
    step = ask_what_it_pays(rules, bet, stake, coup)
    return Quiz(replace(step.question, options=()), step.solution)


def _played_out(coup: Coup, side: Side) -> Quiz:
    """Ask whether a hand draws, and after the answer tell the coup from there to its end."""
    step = ask_if_it_draws(coup, side)
    turn = 0 if side is Side.PLAYER else 1
    reasons = tuple(beat.sentence for beat in tell_coup(coup)[turn:])
    hands = shown(player=coup.player.cards, banker=coup.banker.cards)
    if hands == step.question.hands:
        hands = ()
    return replace(step, solution=replace(step.solution, reasons=reasons, hands=hands))


def _costs(classic: Rules, half_pay: Rules) -> tuple[Quiz, Quiz]:
    priced = odds(classic).bets
    cost = {name: 100 * float(priced[name].house_edge) for name in MAIN_BETS}
    losses = series(
        Message("{loss:.2f} on {bet}", loss=cost[name], bet=title_of(name)) for name in MAIN_BETS
    )
    chances = series(
        Message("{result} {chance:.1%}", result=title_of(name), chance=priced[name].hit_rate)
        for name in MAIN_BETS
    )
    dearest = Quiz(
        Problem(prompt=Message("Which bet do you think costs the most?"), options=MAIN_RESULTS),
        Explanation(
            right=(max(cost, key=cost.__getitem__)[0],),
            reasons=(Message("Of every 100 staked, you lose on average {losses}.", losses=losses),),
        ),
    )
    at_half_pay = odds(half_pay).bets["banker"]
    both = {"c": cost["banker"], "h": 100 * float(at_half_pay.house_edge)}
    share = float(at_half_pay.lines[0].chance)
    cheaper = Quiz(
        Problem(
            prompt=Message("Where is a bet on Banker cheaper?"),
            options=(
                AnswerOption("c", "commission", Message("Commission")),
                AnswerOption("h", "half pay on 6", Message("Half pay on 6")),
            ),
        ),
        Explanation(
            right=(min(both, key=both.__getitem__),),
            reasons=(
                Message(
                    "Of every 100 staked on a coup, it loses {commission:.2f} with commission "
                    "and {half_pay:.2f} with half pay.",
                    commission=both["c"],
                    half_pay=both["h"],
                ),
                Message("Every bet loses on average, and no system or scoreboard changes that."),
            ),
        ),
    )
    return (
        taught(
            Message("What each bet costs"),
            Message(
                "The three results come this often: {chances}. Weigh that against what each pays.",
                chances=chances,
            ),
            dearest,
        ),
        taught(
            Message("What each bet costs"),
            Message(
                "Banker wins with a 6 in {share:.1%} of coups, and loses half its pay each "
                "time. Commission comes off every win.",
                share=share,
            ),
            cheaper,
        ),
    )
