"""Reading matter, written out from a house's rules."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.stakes import ENVY
from trainer.language import _, pgettext
from trainer.training.model.placard import (
    pay_tables_of,
)


class Passage(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def envy_passages(game: Game) -> list[Passage]:
    return [
        Passage(
            table.title,
            (table.notes,),
            (_("Hand"), pgettext("a column of odds", "Pays")),
            tuple(table.lines.values()),
        )
        for table in pay_tables_of(game)
        if table.wager == ENVY
    ]
