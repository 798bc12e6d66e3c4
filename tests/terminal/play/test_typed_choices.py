import pytest

from baccarat import BaccaratError
from baccarat.table.actions import Choice
from baccarat.terminal.play.typed_choices import read_choice

STAKING, PLAYING, BANKING = "stake cheval avec banco no", "draw stand", "deal pass"


def read(line, open_now):
    return read_choice(line, [Choice(word) for word in open_now.split()])


@pytest.mark.parametrize(
    ("line", "open_now", "choice", "amount"),
    [
        ("stake 20", STAKING, "stake", "20"),
        ("$1,000", STAKING, "stake", "1,000"),
        ("20 À cheval", STAKING, "cheval", "20"),
        ("12,50", STAKING, "stake", "12,50"),
        ("All in", STAKING, "stake", "all"),
        ("cheval double", STAKING, "cheval", "double"),
        ("a", STAKING, "avec", None),
        ("Avec la table", STAKING, "avec", None),
        ("banco suivi", STAKING, "banco", None),
        ("pass", STAKING, "no", None),
        ("s", PLAYING, "stand", None),
        ("carte", PLAYING, "draw", None),
        ("no", PLAYING, "stand", None),
        ("yes", BANKING, "deal", None),
        ("draw", "stand", "draw", None),
    ],
)
def test_answers_as_people_type_them(line, open_now, choice, amount):
    assert read(line, open_now) == (choice, amount)


@pytest.mark.parametrize("line", ["20", "maybe", "y 1 2"])
def test_what_is_no_answer(line):
    with pytest.raises(BaccaratError):
        read(line, PLAYING)
