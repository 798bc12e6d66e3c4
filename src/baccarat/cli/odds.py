import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import click

from baccarat.analysis.studies import Study
from baccarat.cli import options
from baccarat.cli.options import UsageError, print_json
from baccarat.game.cards import read_cards
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.punto_banco import Rules, find_bet, known_bets
from baccarat.game.shoe import MOST_DECKS
from baccarat.text.quoting import quoted

_DECKS = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?")


@click.command()
@click.option(
    "--rules", "sources", metavar="R", multiple=True,
    help="A preset or a rule file; repeat to compare.  [default: punto-banco]",
)  # fmt: skip
@click.option(
    "--compare", is_flag=True, help="Compare the punto banco presets, and any --rules given."
)
@click.option(
    "--decks", metavar="N", multiple=True, help=f"1 to {MOST_DECKS}; 1,6,8 or 1-8 compares them."
)
@click.option("--seen", metavar="CARDS", multiple=True, help='Cards gone, such as "9h Kd 2c".')
@click.option(
    "--left", metavar="COUNTS",
    help="Cards left: 13 counts from ace to king, 10 by value with tens last, or 52 by card.",
)  # fmt: skip
@click.option("--bet", "bets", metavar="NAME", multiple=True, help="A bet to price; can repeat.")
@click.option("--all", "every_bet", is_flag=True, help="Price every built-in side bet too.")
@click.option("--detail", is_flag=True, help="Show each pay line's count, and exact edges.")
@click.option("--removal", is_flag=True, help="Show the effect of removing each card.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@options.report_options
def odds(
    *,
    sources: tuple[str, ...],
    compare: bool,
    decks: tuple[str, ...],
    seen: tuple[str, ...],
    left: str | None,
    bets: tuple[str, ...],
    every_bet: bool,
    detail: bool,
    removal: bool,
    as_csv: bool,
    as_json: bool,
) -> None:
    """Show what each bet costs, exactly, for any shoe."""
    if as_csv and as_json:
        raise UsageError("Give --csv or --json, not both.")
    if as_csv and detail and removal:
        raise UsageError("A CSV holds one table: give --detail or --removal, not both.")
    if bets and every_bet:
        raise UsageError("Give --bet or --all, not both.")
    names = dict.fromkeys(
        (*PUNTO_BANCO_PRESETS, *sources) if compare else sources or PUNTO_BANCO_PRESETS[:1]
    )
    rule_sets = [Rules.load(source) for source in names]
    if every_bet:
        rule_sets = [replace(rules, bets=known_bets(rules)) for rules in rule_sets]
    cards, counts = read_cards(" ".join(seen)), None if left is None else _read_counts(left)
    studies = [
        Study.of(rules, chosen, decks=count, seen=cards, left=counts)
        for rules, chosen in zip(
            rule_sets, _share_out(options.split_names(bets), rule_sets), strict=True
        )
        for count in _read_decks(decks) or [rules.decks]
    ]

    if as_json or as_csv:
        from baccarat.cli.odds_data import print_csv, study_json

        if as_csv:
            print_csv(studies, "detail" if detail else "removal" if removal else "summary")
        else:
            reports = [study_json(study, removal=removal) for study in studies]
            # By what was asked for, so that a script's shape does not turn on its values.
            compares = (
                compare or len(sources) > 1 or len(decks) > 1 or re.search("[,-]", "".join(decks))
            )
            print_json({"compared": reports} if compares else reports[0])
    else:
        _show(studies, detail=detail, removal=removal)


def _show(studies: Sequence[Study], *, detail: bool, removal: bool) -> None:
    from baccarat.terminal.reports import odds as odds_sheets

    console = options.console()
    sheets = [odds_sheets.show_detail] * detail + [odds_sheets.show_removal] * removal
    if not sheets and len(studies) > 1:
        odds_sheets.show_comparison(console, studies)
        return
    for index, (study, show) in enumerate(product(studies, sheets or [odds_sheets.show_summary])):
        if index:
            console.line()
        show(console, study)


def _share_out(bets: Sequence[str], rule_sets: Sequence[Rules]) -> list[list[str] | None]:
    """The named bets that each rule set knows. A user's own may be in only one of them."""
    if not bets:
        return [None] * len(rule_sets)
    known = [known_bets(rules) for rules in rule_sets]
    anywhere = replace(
        rule_sets[0], bets={name: bet for each in known for name, bet in each.items()}
    )
    names = [find_bet(anywhere, bet).name for bet in bets]
    return [[name for name in names if name in each] for each in known]


def _read_decks(given: Sequence[str]) -> list[int]:
    counts: list[int] = []
    for part in (part for text in given for part in text.split(",")):
        match = _DECKS.fullmatch(part.strip())
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not span or span[0] < 1 or span[-1] > MOST_DECKS:
            raise UsageError(
                f"--decks takes 1 to {MOST_DECKS}, or a rising range, not {quoted(part)}."
            )
        counts += span
    return list(dict.fromkeys(counts))


def _read_counts(text: str) -> list[int]:
    words = re.findall(r"[^\s,;\[\]()]+", text)
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,9}", word):
            raise UsageError(f"--left takes whole numbers of cards, not {quoted(word)}.")
    return [int(word) for word in words]
