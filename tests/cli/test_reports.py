import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

from baccarat import Shoe
from baccarat.cli.app import app
from baccarat.table.step import World


def test_the_bare_command_says_how_to_start(baccarat):
    assert "baccarat play" in baccarat()


def test_the_help_leads_to_playing_and_names_every_command(baccarat):
    listed = re.findall(r"^  ([a-z]+(?:, [a-z]+)*)  ", baccarat("--help"), re.MULTILINE)
    assert listed[:2] == ["serve", "play"]
    assert sorted(", ".join(listed).split(", ")) == sorted(app.commands)


def test_quick_commands_load_nothing_heavy():
    code = (
        "import sys; from baccarat.cli.app import app;"
        "app(['deal', '--json'], standalone_mode=False);"
        "heavy = {'numpy', 'pydantic', 'rich', 'sqlite3', 'filelock'};"
        "sys.exit(' '.join(heavy & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["deal", "deal --json"])
def test_output_to_a_full_disk(baccarat, command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*baccarat.command, *command.split()],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert (done.returncode, done.stderr) == (2, "Error: No space left on device.\n")


def test_rules(baccarat):
    names = [preset["name"] for preset in baccarat.json("rules")["presets"]]
    assert names[:6] == ["punto-banco", "no-commission", "ez", "tiger", "chemin-de-fer", "banque"]
    assert names[6:] == ["two-to-one", "seven-up", "tournament"]
    assert all(name in baccarat("rules") for name in ("punto-banco", "tiger"))
    assert baccarat.json("rules", "no-commission")["on_tie"] == "redeal"
    sheet = " ".join(baccarat("rules", "no-commission").split())
    assert "banker Banker wins on 6 1:2" in sheet
    assert "none 8 0, 1, 9 2, 3 4, 5 6, 7 Banker draws on 0-5 0-2 0-3 0-4 0-5 0-6" in sheet


def test_users_text_stays_text(baccarat, rule_file):
    path = rule_file('extends = "ez"\nname = "[/red] :smile: \\u001b[2J"')
    assert baccarat("rules", path).startswith("[/red] :smile: ?[2J\n")


def test_roads(baccarat):
    report = baccarat.json("roads", "bt", "PP")
    assert report["big_road"][0] == {"winner": "banker", "column": 0, "row": 0, "ties": 1}
    assert report["big_eye_boy"] == [{"color": "blue", "column": 0, "row": 0}]
    assert (len(report["bead_plate"]), report["small_road"], report["cockroach_pig"]) == (4, [], [])
    assert report["if_player"] == {"big_eye_boy": "red", "small_road": None, "cockroach_pig": None}
    assert "predict nothing" in baccarat("roads", "BTPP")
    assert "'X'" in baccarat.refusal("roads", "BXP")


@pytest.mark.parametrize("results", ["庄闲闲和", "莊閒閑和", "庄家、闲家\uff0c闲\u3000和局"])
def test_roads_in_chinese(baccarat, results):
    assert baccarat.json("roads", results) == baccarat.json("roads", "BPPT")


def test_a_record_with_a_chinese_name_is_still_a_file(baccarat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "庄闲").write_text("BPPBB")
    assert baccarat.json("roads", "庄闲")["coups"] == 5


def test_history_before_any_play_makes_nothing(baccarat, data_folder):
    report = baccarat.json("history")
    assert (report["balance"], report["coups"]) == ("1000.00", 0)
    assert "not been played" in baccarat("history", "--seed", "5")
    assert not data_folder.exists()


def test_export_and_verify(baccarat, tmp_path):
    baccarat("play", "--rules", "no-commission", typed="b 10\nmix my words\nfree 70\n")
    path = tmp_path / "games.json"
    assert "Exported" in baccarat("history", "--export", path)
    assert "1 shoe verified, 0 failed, 1 unchecked" in baccarat("verify", path)

    content = json.loads(path.read_text())
    first, second = content["tables"][0]["shoes"]
    assert (len(first["contributions"]), second["contributions"]) == (1, ["my words"])
    hand = first["coups"][30]["banker"]
    hand[0] = "2c" if hand[0] != "2c" else "3c"
    path.write_text(json.dumps(content))
    assert "Coup 31: Banker's cards should be" in baccarat("verify", path, status=1)
    assert baccarat.json("verify", path, status=1)["failed"] == 1
    command = [*baccarat.command, "verify", "-", "--json"]
    piped = subprocess.run(command, input=path.read_bytes(), capture_output=True)
    assert json.loads(piped.stdout)["failed"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["history", "--export", "games.txt"], ".csv or .json"),
        (["history", "--rules", "ez"], "--rules goes with --seed"),
        (["history", "--data", __file__], "not a folder"),
        (["play", "--data", __file__], "not a folder"),
        (["--data", __file__, "play"], "not a folder"),
        (["play", "--data", ""], "needs the name of a folder"),
        (["play", "--rules", "nope.toml"], "Cannot read nope.toml"),
        (["verify", "nope.json"], "Cannot read nope.json"),
    ],
)
def test_bad_input_changes_nothing(baccarat, data_folder, arguments, cause):
    assert cause in baccarat.refusal(*arguments)
    assert not data_folder.exists()


@pytest.mark.parametrize("arguments", [["odds"], ["odds", "--json"]])
def test_a_closed_pipe_is_not_mistaken_for_faults_found(baccarat, arguments):
    with subprocess.Popen([*baccarat.command, *arguments], stdout=PIPE, stderr=PIPE) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 141)


def test_history_marks_a_redeal(baccarat, monkeypatch):
    shoe = Shoe.stacked("7c 7d Kh Ks 9c 7d Kh Ks 2c 2d 2h 2s 3c 3d")
    monkeypatch.setattr(
        "baccarat.house.storage.saved_tables.World", partial(World, shoe=lambda *_: shoe)
    )
    baccarat("play", "--rules", "no-commission", typed="player 5\n")
    rows = [line.split() for line in baccarat("history").splitlines()]
    assert [row[2] for row in rows if row[:1] == ["no-commission"]] == ["1", "2*"]
