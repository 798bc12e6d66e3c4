"""Kills, full disks and folders that cannot be written: a clear message, and nothing lost."""

import os
import shutil
import subprocess
from typing import Annotated

import pytest
from pydantic import PlainSerializer, TypeAdapter

from baccarat.house import running_table
from baccarat.house.storage.database import FILE_NAME
from tests import crashing

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These faults are made in POSIX ways")

SERVE = ("serve", "--no-open", "--port", "0")


def run(*command, typed="", **options):
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=60, **options
    )


def files_at_most(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.wide
@pytest.mark.parametrize("game", crashing.GAMES)
@pytest.mark.parametrize("front_end", [crashing.TerminalPlayer, crashing.BrowserPlayers])
def test_a_kill_loses_no_confirmed_action(front_end, game):
    assert "coups verified" in crashing.crash(front_end, game, kills=1, seed=1)


def test_a_disk_that_fills_in_play(baccarat, data_folder):
    baccarat("play")
    game = run(*baccarat.command, "play", typed="b 1\n" * 200, preexec_fn=files_at_most(400_000))
    assert (game.returncode, len(game.stderr.splitlines())) == (2, 1)
    assert "full" in game.stderr
    told = game.stdout.count("\nCoup ")
    assert 0 < told == baccarat.json("history")["coups"]
    crashing.check_the_books(data_folder)
    assert f"Coup {told + 1} " in baccarat("play", typed="b 1\n")


@pytest.mark.parametrize(
    "command", [("history", "--export", "old.csv"), ("roads", "BPB", "--svg", "old.svg")]
)
def test_a_file_that_cannot_be_saved_leaves_the_old_one(baccarat, tmp_path, command):
    (folder := tmp_path / "saved").mkdir()
    (folder / command[-1]).write_text("mine")
    done = run(*baccarat.command, *command, cwd=folder, preexec_fn=files_at_most(20))
    assert (done.returncode, done.stderr) == (
        2,
        f"Error: Cannot write {command[-1]}: File too large.\n",
    )
    assert contents(folder) == {command[-1]: b"mine"}


@pytest.mark.parametrize("read_only", ["", FILE_NAME])
def test_what_is_read_only_can_be_reported_but_not_played(baccarat, data_folder, read_only):
    program = baccarat.command
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("Root may write anywhere.")
        program = ("setpriv", "--bounding-set", "-dac_override", *program)
    baccarat("play", typed="b 1\n")
    before = contents(data_folder)
    (data_folder / read_only).chmod(0o500)
    for command in (("play",), SERVE):
        refused = run(*program, *command)
        assert (refused.returncode, refused.stdout) == (2, "")
        assert refused.stderr.endswith("it or its folder is read-only.\n")
    assert '"coups": 1,' in run(*program, "history", "--json").stdout
    (data_folder / read_only).chmod(0o700)
    assert contents(data_folder) == before


@pytest.mark.parametrize("command", [("play",), SERVE, ("history",), ("train",)])
@pytest.mark.parametrize(
    ("place", "cause"), [(slice(100, 5000), "damaged"), (slice(60, 62), "a newer baccarat")]
)
def test_every_command_leaves_a_damaged_or_newer_file_alone(
    baccarat, data_folder, command, place, cause
):
    baccarat("play")
    content = bytearray((data_folder / FILE_NAME).read_bytes())
    content[place] = b"\x07" * (place.stop - place.start)
    (data_folder / FILE_NAME).write_bytes(content)
    before = contents(data_folder)
    assert cause in baccarat.refusal(*command)
    assert contents(data_folder) == before


def interrupted_inside_pydantic(work, ctrl_c):
    adapter = TypeAdapter(Annotated[int, PlainSerializer(lambda value: ctrl_c())])

    def do(*arguments):
        adapter.dump_json(1)
        return work(*arguments)

    return do


@pytest.mark.parametrize(("game", "typed"), [("ez", "b 5\nb 5\n"), ("banque", "\n\n")])
def test_ctrl_c_while_a_move_is_written_finishes_it_and_leaves(
    baccarat, monkeypatch, ctrl_c, game, typed
):
    options = ("--rules", game, "--seed", "1")
    baccarat("play", *options)
    with monkeypatch.context() as patch:
        write = interrupted_inside_pydantic(running_table.write_state, ctrl_c)
        patch.setattr(running_table, "write_state", write)
        assert "You leave with" in baccarat("play", *options, typed=typed)
    assert baccarat.json("history", *options)["coups"] == (1 if game == "ez" else 0)


def test_ctrl_c_that_a_library_calls_its_own_error_is_still_ctrl_c(baccarat, monkeypatch, ctrl_c):
    load = interrupted_inside_pydantic(lambda source: None, ctrl_c)
    monkeypatch.setattr("baccarat.variants.registry.load_rules", load)
    assert baccarat("play", status=130) == ""
