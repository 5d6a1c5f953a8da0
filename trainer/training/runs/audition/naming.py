"""A class test's name. The one that the program offers is stored in English."""

import re

from trainer.language import _


def usual_test_name(number: int) -> str:
    return f"Test {number}"


def title_of_test(name: str) -> str:
    """An instructor's own name for it stays as it was typed."""
    usual = re.fullmatch(r"Test (\d+)", name)
    return _("Test {number}").format(number=usual[1]) if usual else name
