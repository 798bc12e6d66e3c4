"""`baccarat backup`, beside a server that is in use."""

import os
import shutil
import threading

from tests.crashing import check_the_books, check_the_shoes, query
from tests.samples import ROOT
from tests.web.clients import READY, bet


def test_a_backup_taken_in_mid_play_is_whole_and_can_be_played_on(baccarat, casino, tmp_path):
    host = casino.host()
    seat = host.sit(host.open())
    seat.act(bet(banker="1"), READY)
    player = threading.Thread(target=lambda: [seat.act(bet(banker="1"), READY) for _ in range(80)])
    player.start()
    for number in range(5):
        (folder := tmp_path / str(number)).mkdir()
        confirmed = len(seat.events("coup-dealt"))
        baccarat("backup", folder / "baccarat.sqlite3")
        assert [each.name for each in folder.iterdir()] == ["baccarat.sqlite3"]
        assert os.name == "nt" or (folder / "baccarat.sqlite3").stat().st_mode & 0o077 == 0
        check_the_books(folder)
        assert len(query(folder, "SELECT id FROM coups")) >= confirmed
    player.join()
    coups = check_the_shoes(folder)
    baccarat("play", "--data", folder, typed="banker 1\n")
    assert check_the_shoes(folder) == coups + 1


def test_a_backup_never_overwrites_the_games(baccarat, casino, data_folder, tmp_path):
    casino.host()
    for name in ("baccarat.sqlite3", "baccarat.sqlite3-wal", "baccarat.sqlite3-shm"):
        assert "in use" in baccarat.refusal("backup", data_folder / name)
    for path in (tmp_path, tmp_path / "no" / "such.sqlite3", "."):
        assert "Cannot write" in baccarat.refusal("backup", path)
    assert "Nothing has been saved" in baccarat.refusal("backup", "x", "--data", tmp_path / "none")


def test_an_older_folder_is_backed_up_as_it_is(baccarat, data_folder, tmp_path):
    data_folder.mkdir()
    shutil.copy(ROOT / "tests/compatibility/release-1/baccarat.sqlite3", data_folder)
    baccarat("backup", tmp_path / "baccarat.sqlite3")
    assert (
        query(tmp_path, "PRAGMA user_version")
        == query(data_folder, "PRAGMA user_version")
        == [(1,)]
    )
