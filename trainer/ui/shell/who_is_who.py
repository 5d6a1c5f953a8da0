"""The questions before an import: which names on a roster, and who is the same person."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import NameMatch, name_matches
from trainer.storage.exchange.roster_reader import read_roster
from trainer.storage.exchange.roster_rows import RosterName
from trainer.storage.exchange.rosters import is_roster
from trainer.ui.kit import theme
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text
from trainer.ui.shell.roster_approval import RosterApproval


class Answers(Struct):
    """As `Importer` takes them."""

    apart: set[str] = set()
    together: set[str] = set()
    approved: dict[Path, list[RosterName]] = {}


def ask_who_is_who(
    window: QWidget, database: Database, paths: Sequence[Path], answers: Answers, start: Action
) -> None:
    """Fills in `answers` and then calls `start`, unless a question is cancelled."""
    for path in (each for each in paths if each not in answers.approved and is_roster(each)):
        try:
            roster = read_roster(path)
        except InputError:
            continue  # the import itself says what is wrong

        def go_on(names: list[RosterName], path: Path = path) -> None:
            answers.approved[path] = names
            ask_who_is_who(window, database, paths, answers, start)

        RosterApproval(window, database, path.name, roster, go_on).open()
        return
    if matches := name_matches(database, paths):
        _ask_if_the_same(window, matches, answers, start)
    else:
        start()


def _ask_if_the_same(
    window: QWidget, matches: Mapping[str, NameMatch], answers: Answers, start: Action
) -> None:
    def choose(person: str, same: bool) -> None:
        (answers.together if same else answers.apart).add(person)
        (answers.apart if same else answers.together).discard(person)

    choices, lines = {True: _("Same person"), False: _("Keep apart")}, []
    for person, match in matches.items():
        choose(person, match.is_exact)
        title = f"{match.name} ({match.path.name})"
        question = _("Is this {name}?").format(name=match.other_name)
        words = column(paragraph(title), Text(question, theme.SMALL, "muted", wrap=True), gap=0)
        switch = Switch(title, "", choices, match.is_exact, partial(choose, person))
        lines.append(row((words, 1), switch))
    why = paragraph(_("These names are the same as other names here, or nearly the same."))
    listing = Scroller(column(*lines, STRETCH, gap=8))
    dialog = Dialog(window, _("Same person?"), why, (listing, 1), close=_("Cancel"))
    dialog.setMinimumWidth(640)
    dialog.offer(_("Import"), "Enter", start).open()
