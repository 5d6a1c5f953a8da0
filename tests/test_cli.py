import csv
import json
import shlex
import subprocess
import sys

import pytest

from tests.house import BUILT_IN, DATA, house, reference, rule_text
from tests.playing import always, drill_set, store
from trainer import qt_libraries

SEAT = '--player "Kh Kd Kc" --dealer "Qd 9h 2h"'


def rules_of(row):
    return row["rules"] if row["rules"] in BUILT_IN else DATA / f"{row['rules']}.toml"


def test_rules_lists_the_built_in_sets(command):
    assert [rules["id"] for rules in json.loads(command("rules", "--json")[1])["rules"]] == BUILT_IN


def test_analyze_reads_a_path(command, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(rule_text("poker").replace("flush = 3", "flush = 4"))
    analysis = json.loads(command("analyze", path, "--json")[1])
    assert analysis["house_edge"] == pytest.approx(0.033730, abs=1e-6)
    assert analysis["side_bets"] == pytest.approx({"pair_plus": 0.023167}, abs=1e-6)
    assert "Play Q-6-4 or better" in command("analyze", path)[1]


def test_advise_as_in_the_reference(command):
    for row in reference("advice.jsonl")[::7]:
        asked = ["advise", rules_of(row), "--player", row["player"]]
        asked += ["--up", row["up"]] if row["up"] else []
        advice = json.loads(command(*asked, "--json")[1])
        assert (advice["best"], advice["ev"]) == (row["best"], pytest.approx(row["ev"]))
        assert "best" in command(*asked)[1]


def test_settle_as_in_the_reference(command):
    for row in reference("settlements.jsonl")[::5]:
        asked = ["settle", rules_of(row), "--player", row["player"], "--dealer", row["dealer"]]
        asked += ["--ante", row["ante"], *(["--play", row["play"]] if row["play"] else ["--fold"])]
        asked += [f"--bet={bet}={stake}" for bet, stake in row["bets"].items()]
        asked += [f"--other={cards}" for cards in row.get("others", ())]
        asked += [f"--meter={row['meter']}"] if row.get("meter") else []
        settled = json.loads(command(*asked, "--json")[1])
        assert (settled["result"], settled["net"]) == (row["result"], row["net"])


def test_play_defaults_to_the_ante_even_outside_the_limits(command):
    status, output, _ = command(*shlex.split(f"settle poker {SEAT} --ante 250.50"))
    assert (status, "+$1,503" in output) == (0, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('advise poker --player "Th 6d 1x"', 'unknown card "1x"'),
        ('advise poker --player "Th 6d 10h"', "Th is dealt twice"),
        ('advise poker --player "Th 6d"', "three cards, not 2"),
        ('advise poker --player "Th 6d 2c" --up 9s', "leave out the up card"),
        ('advise blackjack --player "Th 6d 2c"', "give the up card"),
        ('advise blackjack --player "Th 6d 2c" --up 2c', "2c is dealt twice"),
        (f"settle poker {SEAT} --ante 10 --play 20", "Play must equal the Ante of $10"),
        (f"settle poker {SEAT} --ante 10 --play 0", "use --fold"),
        (f"settle poker-home {SEAT} --ante 10 --play 101", "up to $100"),
        (f"settle poker-home {SEAT} --ante 10 --bet ante_bonus=5", "must equal the Ante"),
        (f"settle poker-home {SEAT} --ante 0 --bet ante_bonus=5", "needs an Ante"),
        (f"settle poker {SEAT} --ante 10 --bet ante_bonus=10", "needs no bet"),
        (f"settle poker {SEAT} --ante 10 --bet prime=5", 'unknown bet "prime"'),
        (f"settle poker {SEAT} --ante 10 --bet pair_plus", "pair_plus=5"),
        (f"settle poker {SEAT} --ante 0", "there is no bet"),
        (f"settle poker {SEAT} --ante ten", "--ante must be an amount"),
        (f"settle blackjack {SEAT} --ante 0 --bet ace_plus=5", "needs an Ante"),
        (f"settle poker {SEAT} --ante 1.000", "--ante could mean 1 or 1000"),
        (f"settle poker {SEAT} --ante 10 --meter 5", "no progressive"),
        (f"settle poker-progressive {SEAT} --ante 10 --bet progressive=1", "must be $5, not $1"),
        (f"settle poker-progressive {SEAT} --ante 10 --other 'Kh 2c 3c'", "Kh is dealt twice"),
        ('advise poker-face-up --player "Th 6d 2c"', "give the up card"),
        ("analyze nosuch", 'unknown rule set "nosuch"'),
        ("analyze nosuch.toml", "nosuch.toml: the file cannot be read"),
        ("--trainee Nobody stats", 'no trainee named "Nobody"'),
        ("export nowhere/at/all.csv", "cannot write"),
        ("import nosuch.3ct", "nosuch.3ct: the file cannot be read"),
        ("--open nowhere", 'cannot open "nowhere"'),
        ("--rules poker --open build", "no build drill"),
        ("--seed x", "--seed"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, line, cause):
    status, output, error = command(*shlex.split(line))
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_stats_and_export_cover_everyone_unless_a_trainee_is_named(command, database, tmp_path):
    game = house("blackjack")
    attempts = always("play", drill_set(game, "play-fold", length=4))
    store(database, "=Zoë()", game, attempts)
    store(database, "Ana", game, always("fold", drill_set(game, "play-fold", length=4)))
    everyone = json.loads(command("stats", "--json")[1])
    assert (everyone["attempts"], everyone["trainees"]) == (8, ["=Zoë()", "Ana"])
    assert json.loads(command("--trainee", "ana", "stats", "--json")[1])["attempts"] == 4

    path = tmp_path / "out.csv"
    assert command("export", path)[0] == 0
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert sum(int(row["correct"]) for row in rows) == everyone["correct"]
    first = rows[0]
    assert (first["trainee"], first["time"]) == ("'=Zoë()", "2030-03-04T12:00:00-05:00")
    assert (first["rules"], first["answer"], first["seconds"]) == ("blackjack", "play", "2.0")
    assert (len(first["player"].split()), len(first["dealer"].split())) == (3, 1)


def test_commands_do_not_load_qt(folder):
    script = (
        "import sys; from trainer.cli import main; main(sys.argv[1:]);"
        "sys.exit('PySide6' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, "--data-dir", folder, "stats"], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_there_is_a_message_and_no_core_dump(folder):
    line = [sys.executable, "-m", "trainer", "--data-dir", folder]
    ended = subprocess.run(line, env={"PATH": ""}, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    assert "no screen" in ended.stderr


def test_missing_qt_libraries_are_named_with_the_command_that_installs_them(monkeypatch):
    monkeypatch.setattr(qt_libraries, "missing_libraries", lambda: ["libxcb-cursor.so.0"])
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    assert qt_libraries.why_qt_cannot_start("") == (
        "Qt needs libxcb-cursor.so.0; "
        "run: sudo apt-get install -y --no-install-recommends libxcb-cursor0"
    )


def test_the_window_opens_before_any_drill_or_the_table_is_loaded():
    script = "import sys, trainer.cli.window, trainer.ui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "trainer.ui.shell.window" in loaded
    rooms = ("trainer.training.drills.", "trainer.training.table", "trainer.ui.features")
    assert [module for module in loaded if module.startswith(rooms)] == []


def test_advice_lists_how_the_hand_can_end(command):
    printed = command("advise", "blackjack-17", "--player", "9d 4h 2d", "--up", "Js", "--json")[1]
    assert json.loads(printed)["outcomes"] == [
        {"net": -2, "chance": pytest.approx(0.968085106383)},
        {"net": 0, "chance": pytest.approx(0.031914893617)},
    ]


def test_the_analysis_gives_the_standard_deviation(command):
    printed = command("analyze", "poker", "--json")[1]
    assert round(json.loads(printed)["standard_deviation"], 2) == 1.64
