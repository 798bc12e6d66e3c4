import os
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from baccarat.cli import options
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.files import PRESETS
from baccarat.reports.settings import within
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message
from baccarat.text.quoting import quoted
from baccarat.text.reading import read_by, say


@command()
@option(
    "--host", metavar="H", default="127.0.0.1",
    help="The address to listen on. 0.0.0.0 lets friends join.  [default: 127.0.0.1]",
)  # fmt: skip
@option(
    "--port", metavar="P", type=within("port", 0, 65535),
    help="The port to listen on.  [default: 8686, or the next that is free]",
)  # fmt: skip
@option(
    "--public-url", metavar="URL",
    help="Where friends reach you through a proxy or a tunnel, as in https://cards.example.org",
)  # fmt: skip
@option(
    "--proxy", "proxies", metavar="ADDRESS", multiple=True,
    help="With --public-url: the proxy's IP address; can repeat.  [default: this machine]",
)  # fmt: skip
@option("--no-open", is_flag=True, help="Print the link, and open no browser.")
@option(
    "--rules", "sources", metavar="FILE", multiple=True,
    help="Offer a rule file in the lobby, beside the presets; can repeat.",
)  # fmt: skip
@options.data_option
def serve(
    *,
    host: str,
    port: int | None,
    public_url: str | None,
    proxies: tuple[str, ...],
    no_open: bool,
    sources: tuple[str, ...],
) -> None:
    """Open the table in your browser, alone or with friends."""
    import webbrowser

    from baccarat.house.lobby import open_tables
    from baccarat.house.storage.database import Database
    from baccarat.web.app import Site
    from baccarat.web.proxies import Proxy
    from baccarat.web.server import Server, addresses_of, listen, own_names, prepare_process

    if proxies and public_url is None:
        raise options.goes_with("proxy", "public_url")
    proxy = None if public_url is None else Proxy.read(public_url, options.split_names(proxies))
    games, folder = _games(sources), options.data_folder()
    # Opened here first, so that an unusable file is refused before anything listens.
    with closing(Database.open(folder)) as database:
        latest = open_tables(database, "kind = 'local' AND NOT locked")[:1]
    host = host.strip().strip("[]")
    with closing(listen(host, port)) as listener:
        own, on_the_network = addresses_of(listener, host)
        public = proxy.origin if proxy else on_the_network
        site = Site(
            folder=folder,
            games=games,
            host_names=set() if proxy else own_names(host),
            public_address=public,
            proxy=proxy,
            announce_invitation=_invitation_printer(public),
        )
        link = f"{own}/sign-in/{site.key}"

        def announce() -> None:
            _print_welcome(link, f"{public}/sign-in/{site.key}" if proxy else None, public)
            for listing in latest:
                site.announce_invitation(listing.code)
            if not no_open and _has_a_screen():
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        server = Server(site, announce)
        prepare_process()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _print_welcome(link: str, proxied_link: str | None, public: str | None) -> None:
    print(say("The table is open, for play money:"), f"\n  {link}\n", sep="\n")
    if proxied_link:
        print(say("Or, from any other device:"), f"\n  {proxied_link}\n", sep="\n")
    print(say("That link signs in as you, so keep it to yourself."))
    if public:
        print(
            say(
                "Friends can reach {address}. Press Invite at a table for their link.",
                address=public,
            )
        )
    else:
        print(say("To let friends on your network join, add --host 0.0.0.0."))
    print(say("Press Ctrl-C to stop. Everything is saved as you play."), flush=True)


def _invitation_printer(public: str | None) -> Callable[[str], None]:
    """Make the function that shows a table's link with its QR code."""
    # A log should hold no invitation, and a pipe that nobody reads would stop the server.
    if not (public and sys.stdout.isatty()):
        return lambda code: None
    from baccarat.terminal.widgets.qr_codes import show_qr_code

    console, reader = options.console(), CURRENT_READER.get()

    def show(code: str) -> None:
        link = f"{public}/tables/{code}"
        with read_by(reader):
            console.print("", Message("The invitation to your latest table:"), sep="\n")
        console.print(f"  {link}", soft_wrap=True)
        show_qr_code(console, link)

    return show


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
