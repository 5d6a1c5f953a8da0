"""What a command has to say, for people and for programs."""

import json
from collections.abc import Sequence

from msgspec import Struct

from trainer.cli.columns import width


class Output(Struct, frozen=True):
    text: str
    data: object
    problems: Sequence[str] = ()  # for a command that did part of what it was asked

    def as_json(self) -> str:
        return json.dumps(self.data, indent=2)


def table(rows: Sequence[Sequence[str]], align: str) -> str:
    """Lays the rows out in columns. `align` has a < or a > for each column.

    >>> print(table([("Ante", "+$5"), ("Pair Plus", "+$30")], "<>"))
      Ante        +$5
      Pair Plus  +$30
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = (
        "".join(
            f"  {cell:{side}{room - width(cell) + len(cell)}}"
            for cell, side, room in zip(row, align, widths, strict=True)
        )
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def paragraphs(*parts: str) -> str:
    # Plain signs, since many consoles cannot show the typographer's.
    return "\n\n".join(filter(None, parts)).replace("−", "-").replace("–", "-")
