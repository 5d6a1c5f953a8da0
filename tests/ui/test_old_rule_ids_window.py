"""The window's first opening, for someone with a `poker-uk.toml` of their own."""

import shutil

import pytest

from tests.storage.test_old_rule_ids import STORED, rule_files


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED / "0.1.0", tmp_path / "data")


def test_they_are_told_once_and_carry_on_under_their_own_rules(sit_down, folder):
    user = sit_down()
    assert "now called poker-uk_own" in user.text()
    assert list(rule_files(folder)) == ["poker-uk.toml"]  # so a crash now would tell them again
    user.press("Enter")
    assert list(rule_files(folder)) == ["poker-uk_own.toml"]
    user.leave()
    user = sit_down()
    assert (user.front, user.state.game.rules.name) == (user.window, "Leeds Road")
