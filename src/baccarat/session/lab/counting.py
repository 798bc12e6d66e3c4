"""The Counting view: what a count is worth on a bet, and which tags would do best."""

from collections.abc import Iterator
from functools import partial

from baccarat.analysis.simulation.counts import CountExperiment
from baccarat.analysis.simulation.seeds import SHUFFLE, Seed
from baccarat.analysis.simulation.tags import RemovalEffects
from baccarat.analysis.strategies.spelling import split_numbers
from baccarat.game.rules.punto_banco import find_bet
from baccarat.reports.count import CardCounter, CountResult
from baccarat.reports.count_words import (
    NO_TAGS,
    SUGGESTION_HEADINGS,
    count_figures,
    suggestion_cells,
    tags_text,
    tell_counter,
)
from baccarat.reports.csv_tables import csv_text
from baccarat.session.lab.answers import (
    FigureRow,
    FigureTable,
    LabAnswer,
    LabPanel,
    LabPart,
    Prose,
    Tiles,
)
from baccarat.session.lab.odds import removal_plot
from baccarat.session.lab.questions import CommandLine, LabQuestion, blaming
from baccarat.session.lab.refining import refined
from baccarat.text.counts import n_coups, n_shoes
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message
from baccarat.wording.estimates import footnote
from baccarat.wording.rules import title_of


def answer_counting(question: LabQuestion) -> Iterator[LabAnswer | None]:
    rules, method = question.rules(), question.text("method")
    seed, shoes = Seed.of(question.seed(), SHUFFLE), question.whole("shoes", question.limits.shoes)
    with blaming("bet"):
        bet = find_bet(rules, question.text("bet")).name
        effects = RemovalEffects(rules, bet)
    tags, trigger = None, None
    if method == "tags":
        tags, trigger = split_numbers(question.text("tags")), question.text("trigger") or None
    elif method != "perfect" and effects.suggestions:
        tags = list(map(str, effects.suggestions[-1].tags))
    with blaming("tags", "trigger"):
        counter = CardCounter(effects, tags, trigger)
    command = CommandLine("count")
    command.add_rules(rules)
    command.add(bet=bet, tags=tags and ",".join(tags), trigger=trigger, seed=seed.text)
    plot = removal_plot(effects.bet, effects.exact)

    def answer(experiment: CountExperiment) -> LabAnswer:
        result = counter.result(experiment)
        dealt = Message(
            "The figures are of {shoes}, with {coups}.",
            shoes=n_shoes(result.shoes),
            coups=n_coups(result.coups),
        )
        worth: list[LabPart] = [
            Prose(tell_counter(result)),
            Tiles(count_figures(result)),
            Prose(footnote(seed, dealt), is_aside=True),
        ]
        return LabAnswer(
            headline=_headline(result),
            panels=[
                LabPanel(Message("What the count is worth"), worth),
                LabPanel(Message("Which cards matter"), [*plot, *_suggestions(result)]),
            ],
            command=command.line("--shoes", result.shoes),
            files=command.files,
            csv=csv_text(result.rows(), CURRENT_READER.get()),
        )

    with blaming("rules", "trigger"):
        yield from refined(partial(counter.experiment, shoes), seed, answer)


def _suggestions(result: CountResult) -> list[Prose | FigureTable]:
    if not result.suggestions:
        return [Prose(NO_TAGS)]
    rows = [
        FigureRow(
            suggestion_cells(x),
            {"method": "tags", "tags": tags_text(x.tags), "trigger": f"{x.trigger:g}"},
        )
        for x in result.suggestions
    ]
    how = Message(
        "Press a set to try it. Add each card's tag as it is seen, and divide by the decks still "
        "unseen: that is the true count."
    )
    label = SUGGESTION_HEADINGS[0]
    return [FigureTable(label, SUGGESTION_HEADINGS, rows), Prose(how, is_aside=True)]


def _headline(result: CountResult) -> Message:
    bet, units = title_of(result.bet), result.units_per_100_coups
    if not result.advantage:
        return Message("In these shoes the count never said to bet on {bet}.", bet=bet)
    if units.low is None or units.high is None or units.low <= 0 <= units.high:
        return Message("In these shoes, counting for {bet} shows no gain beyond luck.", bet=bet)
    about = {"bet": bet, "units": abs(units.value), "share": result.frequency.value}
    if units.value < 0:
        return Message(
            "This count for {bet} loses {units:.2g} units in 100 coups, and bets on {share:.1%} of "
            "them.",
            **about,
        )
    return Message(
        "Counting every card for {bet} gains {units:.2g} units in 100 coups, and bets on "
        "{share:.1%} of them.",
        **about,
    )
