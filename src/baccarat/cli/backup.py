import click

from baccarat.cli import options
from baccarat.cli.translated import command
from baccarat.text.quoting import printable
from baccarat.text.reading import say


@command()
@click.argument("file", metavar="FILE")
@options.data_option
def backup(*, file: str) -> None:
    """Copy all saved games to one file, even while they are played."""
    from baccarat.house.storage.backups import back_up

    back_up(options.data_folder(), options.user_path(file))
    print(say("Backed up to {path}", path=printable(file)))
