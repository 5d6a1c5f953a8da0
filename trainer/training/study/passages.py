"""Reading matter, written out from a house's rules."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.stakes import ENVY
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.study.placard import (
    pay_tables_of,
    table_notes,
)


class Passage(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def house_passage(game: Game) -> Passage:
    words, limits = words_for(game), table_notes(game.rules)
    chosen = sentences(*words.house_rules(), limits, _("The Ante and the Play pay 1 to 1."))
    return Passage(_("These rules"), (words.basics, chosen))


def envy_passages(game: Game) -> list[Passage]:
    return [
        Passage(table.title, (table.notes,), (_("Hand"), _("Pays")), tuple(table.lines.values()))
        for table in pay_tables_of(game)
        if table.wager == ENVY
    ]
