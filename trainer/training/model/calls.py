"""The calls that open and close the betting. `engine/table_words.py` chooses their language."""

from trainer.language import _


def opening_call() -> str:
    # Translators: the dealer says this aloud.
    return _("Place your bets")


def closing_call() -> str:
    # Translators: the dealer says this aloud.
    return _("No more bets")


def say(call: str) -> str:
    return _("Say: “{call}”").format(call=call)
