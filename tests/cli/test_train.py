import pytest

from tests.training.learners import FIRST_GAME, total


def status(baccarat):
    report = baccarat.json("train", "progress")
    return {each["name"]: each["status"] for each in report["activities"]}


def test_the_first_game_from_the_menu_leaves_the_chips_alone(baccarat):
    shown = baccarat(
        "train",
        "--ascii",
        typed="\n".join(["nonsense", "", "?", "terms", "12", *FIRST_GAME, "quit"]),
    )
    assert "Your first game: 16 of 16 right" in shown
    assert "'12' is no answer here" in shown
    assert "[Enter: chemin-de-fer]" in shown
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.isascii()
    assert status(baccarat)["first-game"] == "Done"
    history = baccarat.json("history")
    assert (history["balance"], history["coups"]) == ("1000.00", 0)


@pytest.mark.parametrize(
    "name", ["chemin-de-fer", "banque", "totals", "draws", "calls", "payouts", "roads", "best-play"]
)
def test_everything_fits_a_small_screen(baccarat, name):
    shown = baccarat("train", name, "--seed", "1", "--ascii", typed="skip\n" * 60)
    assert ": 0 of " in shown
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.isascii()


def test_a_miss_shows_its_cell_and_is_still_there_after_a_restart(baccarat):
    shown = baccarat("train", "draws", "--seed", "1", typed="skip\n")
    assert "[D]" in shown or "[S]" in shown or "[N]" in shown
    report = baccarat.json("train", "progress")
    assert report["answers"] == 1
    assert [cell for cell in report["cells"].values() if cell["asked"]] == [
        {"asked": 1, "accuracy": 0, "grade": "weak"}
    ]
    assert "x under 60%: 1" in " ".join(baccarat("train", "progress").split())
    assert baccarat.json("train", "progress", "--forget")["answers"] == 0
    assert baccarat("train", "progress", "--forget") == "Your progress is erased.\n"


def test_an_answer_that_was_looked_up_is_not_known(baccarat):
    shown = baccarat("train", "payouts", "--seed", "1", "--questions", "1", typed="?\n")
    assert ":1" in shown.rpartition("> ?")[2]
    typed = "".join(f"?\n{answer}\n" for answer in "ds" * 5)
    assert "Right. " not in baccarat("train", "draws", "--seed", "1", typed=typed)


def test_the_exam_gives_no_help_and_marks_at_the_end(baccarat):
    shown = baccarat("train", "exam", typed="?\n" + "d\n" * 100)
    questions, marks = shown.split("A pass takes every cell")
    assert "There is no help" in questions
    assert "Right" not in questions
    # Six of Player's cells draw, and 33 + 10 + 7 + 5 + 2 of Banker's.
    assert "Not passed: 63 of 100 right" in marks
    assert len(marks.splitlines()) < 20
    assert "On 3, Banker draws against any card but an 8. Missed against: 8." in marks
    assert status(baccarat)["exam"] == "Best 63 of 100"
    assert "63 of 100" in baccarat("train", "progress").partition("Past exams")[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["draw"], "Did you mean 'draws'"),
        (["draws", "--json"], "--json goes with"),
        (["totals", "--rules", "ez"], "Only payouts and best-play"),
        (["best-play", "--rules", "banque"], "needs chemin de fer rules"),
        (["exam", "--questions", "5"], "goes with a drill"),
    ],
)
def test_bad_options(baccarat, arguments, cause):
    assert cause in baccarat.refusal("train", *arguments)


def test_the_chart_at_the_table_lights_the_last_coup(baccarat):
    coup = baccarat.json("deal", "--seed", "42")["coups"][0]
    shown = baccarat("play", "--seed", "42", typed="free\n?\ng\n")
    lit = [
        (line.split()[0], line.index("[") // 5)
        for line in shown.splitlines()
        if "[D]" in line or "[S]" in line or "[N]" in line
    ]
    assert (coup["player"], total(coup["banker"][:2])) == (["Jh", "4c", "6s"], 5)
    # Player's fifth column is 4. In Banker's row 5, the eighth is a third card of 6.
    assert lit == [("D", 4), ("5", 7)]
    assert "A push returns a stake" in shown


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_the_chart_at_the_french_tables(baccarat, game):
    shown = baccarat("play", "--rules", game, "--seed", "1", typed="\n" * 6 + "?\ng\n")
    assert "? chooses" in shown
    assert any(f"[{play}]" in shown for play in "DS?N")
    assert ("A tableau is one side" in shown) == (game == "banque")
