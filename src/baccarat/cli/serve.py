import os
import sys
import threading
from contextlib import closing, suppress

from baccarat.cli import options
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.files import PRESETS
from baccarat.reports.settings import within
from baccarat.text.message import Message
from baccarat.text.quoting import quoted
from baccarat.text.reading import say


@command()
@option(
    "--host", metavar="H", default="127.0.0.1",
    help="The address to listen on. 0.0.0.0 lets friends join.  [default: 127.0.0.1]",
)  # fmt: skip
@option(
    "--port", metavar="P", type=within("port", 0, 65535),
    help="The port to listen on.  [default: 8686, or the next that is free]",
)  # fmt: skip
@option("--no-open", is_flag=True, help="Print the link, and open no browser.")
@option(
    "--rules", "sources", metavar="FILE", multiple=True,
    help="Offer a rule file in the lobby, beside the presets; can repeat.",
)  # fmt: skip
@options.data_option
def serve(*, host: str, port: int | None, no_open: bool, sources: tuple[str, ...]) -> None:
    """Open the table in your browser, alone or with friends."""
    import webbrowser

    from baccarat.house.storage.database import Database
    from baccarat.web.app import Site
    from baccarat.web.server import Server, addresses_of, listen, own_names, prepare_process

    games, folder = _games(sources), options.data_folder()
    # Opened here first, so that an unusable file is refused before anything listens.
    Database.open(folder).close()
    host = host.strip().strip("[]")
    with closing(listen(host, port)) as listener:
        own, public = addresses_of(listener, host)
        site = Site(folder=folder, games=games, host_names=own_names(host), public_address=public)
        link = f"{own}/sign-in/{site.key}"

        def announce() -> None:
            friends = (
                Message(
                    "Friends can reach {address}. Press Invite at a table for their link.",
                    address=public,
                )
                if public
                else Message("To let friends on your network join, add --host 0.0.0.0.")
            )
            print(say("The table is open, for play money:"), f"\n  {link}\n", sep="\n")
            print(say("That link signs in as you, so keep it to yourself."), say(friends), sep="\n")
            print(say("Press Ctrl-C to stop. Everything is saved as you play."), flush=True)
            if not no_open and _has_a_screen():
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        server = Server(site, announce)
        prepare_process()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _has_a_screen() -> bool:
    """Tell whether a browser can open. Without a screen, Python would start a text browser."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in settings)


def _games(sources: tuple[str, ...]) -> dict[str, AnyRules]:
    from baccarat.variants.registry import load_rules

    games: dict[str, AnyRules] = {}
    for rules in map(load_rules, (*sources, *PRESETS)):
        if games.setdefault(rules.name, rules) != rules:
            raise UsageError(
                "Two rule sets are called {name}. Give the file another name.",
                name=quoted(rules.name),
            )
    return games
