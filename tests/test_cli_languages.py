"""The command line, with and without --language."""

import re
from unicodedata import east_asian_width

import pytest


def columns(text):
    return len(text) + sum(east_asian_width(char) in "WF" for char in text)


def test_a_command_speaks_english_unless_asked(command, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert "Póquer" in command("--language", "es", "rules")[1]
    assert "Three Card Poker" in command("rules")[1]


def test_the_language_can_follow_the_command(command):
    assert command("rules", "--language", "es") == command("--language", "es", "rules")


@pytest.mark.parametrize(
    "line",
    [
        "bogus",
        "--seed x",
        "--rules",
        "rules --wide",
        "rules --json=1",
        "settle poker",
        "settle poker --p 1",
        "settle poker --fold --play 5",
        "import",
        "import missing.toml",
    ],
)
def test_an_error_has_no_english_but_what_was_typed(command, line):
    status, _output, error = command("--language", "zh", *line.split())
    names = r"three-card-trainer|--[\w/-]+|'\w+'|missing.toml|可选.*"
    assert status == 2
    assert not re.search("[A-Za-z\N{WORD JOINER}]", re.sub(names, "", error))


def test_an_unknown_language_is_refused_in_english(command):
    status, _output, error = command("--language", "fr", "rules")
    assert status == 2
    assert re.search("invalid choice: 'fr'.*en.*es.*zh", error)


def test_help_in_chinese_is_aligned_and_fits_the_terminal(command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "70")
    lines = command("--language", "zh", "--help")[1].splitlines()
    assert lines[0].startswith("用法：three-card-trainer")
    assert max(map(columns, lines)) <= 70
    options = [re.match(r"  --.*?  +(?=\S)", line) for line in lines]
    assert len({columns(option[0]) for option in options if option}) == 1
    assert "usage: " in command("--help")[1]


def test_a_table_lines_up_in_chinese(command):
    table = command("--language", "zh", "rules")[1].split("\n\n")[0]
    assert len(set(map(columns, table.splitlines()))) == 1
