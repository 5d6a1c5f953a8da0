"""How much of a terminal's line some text takes."""

from unicodedata import combining, east_asian_width


def width(text: str) -> int:
    """Returns how many columns the text takes in a terminal.

    >>> width("Ante"), width("底注"), width("tri\\N{COMBINING ACUTE ACCENT}o")
    (4, 4, 4)
    """
    return sum(2 if east_asian_width(char) in "WF" else not combining(char) for char in text)
