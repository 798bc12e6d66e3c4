"""Gathers the commands, and turns every refusal into a short message and exit status 2."""

import io
import sys
from contextlib import ExitStack

import click

from baccarat.cli import (
    audit,
    backup,
    count,
    deal,
    history,
    odds,
    play,
    roads,
    rules,
    serve,
    simulate,
    solve,
    train,
    verify,
)
from baccarat.cli.language import LANGUAGE_OPTION, reader_of
from baccarat.cli.options import data_option
from baccarat.cli.translated import TranslatedGroup, TranslatedOption
from baccarat.game.errors import BaccaratError
from baccarat.terminal import interrupts
from baccarat.terminal.command_lines import command_name
from baccarat.text.causes import system_cause
from baccarat.text.message import Message
from baccarat.text.reading import read_by, say

_TO_PLAY = ("serve", "play", "train")
_OTHERS = {
    "odds, simulate, count, solve": Message("What bets cost, and whether a system works."),
    "rules, deal": Message("The house rules, and one coup explained."),
    "roads, audit": Message("Your records of real shoes."),
    "history, verify, backup": Message("Your saved games."),
}


class _Commands(TranslatedGroup):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lead with the ways to play, and only name the other commands."""
        with formatter.section(say("To play")):
            formatter.write_dl((x, self.commands[x].get_short_help_str()) for x in _TO_PLAY)
        with formatter.section(say("Other commands, each with its own --help")):
            formatter.write_dl((names, say(topic)) for names, topic in _OTHERS.items())
        click.Command.format_options(self, ctx, formatter)

    def invoke(self, ctx: click.Context) -> object:
        try:
            try:
                with interrupts.never_lost():
                    return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        # For either, Click would exit with 1, which here means that a check found faults.
        except KeyboardInterrupt:
            raise SystemExit(130) from None
        except BrokenPipeError:
            sys.stdout = io.StringIO()
            raise SystemExit(141) from None


@click.group(
    cls=_Commands,
    commands=[
        play.play,
        serve.serve,
        train.train,
        deal.deal,
        odds.odds,
        simulate.simulate,
        count.count,
        solve.solve,
        rules.rules,
        roads.roads,
        audit.audit,
        history.history,
        verify.verify,
        backup.backup,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@data_option
@click.version_option(
    package_name="baccarat",
    message="baccarat %(version)s",
    cls=TranslatedOption,
    help="Show the version and exit.",
)
@click.pass_context
def app(context: click.Context) -> None:
    """Baccarat for play money, on an exact engine."""
    if context.invoked_subcommand is None:
        print(
            say(
                "Baccarat, for play money. To sit down with 1,000 chips:\n\n"
                "  {name} serve     in your browser\n"
                "  {name} play      in this terminal\n\n"
                "The table explains the game as you go. Also:\n\n"
                "  {name} train     a five-minute first game, and drills\n"
                "  {name} rules     the house rules that you can play under\n"
                "  {name} odds      what each bet costs you\n"
                "  {name} --help    every command",
                name=command_name(),
            )
        )


def _offer_languages(command: click.Command) -> None:
    command.params.append(LANGUAGE_OPTION)
    for inner in getattr(command, "commands", {}).values():
        _offer_languages(inner)


_offer_languages(app)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with ExitStack() as language:
        try:
            language.enter_context(read_by(reader_of(sys.argv[1:])))
            app(prog_name=command_name())
        except BaccaratError as refusal:
            _fail(refusal.message)
        except OSError as error:
            # Output that could not be written would otherwise be tried again, noisily, at exit.
            sys.stdout = io.StringIO()
            _fail(Message("{words}.", words=system_cause(error)))


def _fail(message: str) -> None:
    print(say("Error: {cause}", cause=message), file=sys.stderr)
    sys.exit(2)
