"""Shows the names that were found in a roster, before any of them is added."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.engine.words import capitalised, with_commas
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_reader import Roster, RosterName
from trainer.storage.exchange.rosters import Finding, Match, match_names
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.tables import dress_table

_MOST_COLUMNS, _SAMPLES = 12, 2
_TAKE, _NAME, _BADGE, _NOTE = range(4)


class _Line:
    """A name, and what is to be done with it. A click steps through the choices."""

    def __init__(self, match: Match) -> None:
        listed, other = match.listed, match.trainee
        # Translators: a name that will not be imported.
        left_out = (None, _("Left out"), "muted")
        self.name, self.badge = listed.name, listed.badge.partition(" ")[2]
        self.choices: list[tuple[RosterName | None, str, str]]  # with its note, and the note's tone
        if match.finding is Finding.NEW:
            self.choices = [(listed, _("New"), "right"), left_out]
        elif match.finding is Finding.TWICE:
            namesake = replace(listed, badge=f"line {listed.line}")
            self.choices = [
                (None, _("Listed twice"), "muted"),
                (namesake, _("Another person with the same name"), "right"),
            ]
        elif other is None:
            self.choices = [(None, capitalised(match.problem), "wrong")]
        elif match.finding is Finding.HERE:
            here = _("Already here") if other.name == listed.name else _("Already here as {name}")
            self.choices = [(listed, here.format(name=other.name), "muted"), left_out]
        else:
            ask = _("Same person as {name}? No, add as new")
            same = _("Same person as {name}? Yes")
            self.choices = [
                (listed, ask.format(name=other.name), "accent"),
                (replace(listed, joins=other.id), same.format(name=other.name), "accent"),
                left_out,
            ]

    def step(self) -> None:
        self.choices.append(self.choices.pop(0))


class _Names(QTableWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(0, 4)
        self._lines: list[_Line] = []
        self._changed = changed
        dress_table(self, _("Names on the roster"))
        self.setFont(theme.font())
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        for across, width in {_TAKE: 36, _NAME: 230, _BADGE: 90}.items():
            self.setColumnWidth(across, width)
        self.cellClicked.connect(lambda down, _across: self._step(down))

    def show_matches(self, matches: list[Match]) -> None:
        """Those that ask a question come first."""
        asking_first = sorted(matches, key=lambda match: match.finding is not Finding.ALIKE)
        self._lines = list(map(_Line, asking_first))
        self.setRowCount(len(matches))
        for down in range(len(matches)):
            self._write(down)
        self.setCurrentCell(0, _NAME)
        self._changed()

    @property
    def approved(self) -> list[RosterName]:
        chosen = filter(None, (line.choices[0][0] for line in self._lines))
        return sorted(chosen, key=lambda listed: listed.line)

    def _write(self, down: int) -> None:
        line = self._lines[down]
        listed, note, note_tone = line.choices[0]
        tone = "text" if listed else "muted"
        cells = (
            ("✓" if listed else "–", tone),
            (line.name, tone),
            (line.badge, "muted"),
            (note, note_tone),
        )
        for across, (text, colour) in enumerate(cells):
            item = QTableWidgetItem(text)
            item.setForeground(theme.colour(colour))
            self.setItem(down, across, item)

    def _step(self, down: int) -> None:
        if down >= 0:
            self._lines[down].step()
            self._write(down)
            self._changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._step(self.currentRow())
        else:
            super().keyPressEvent(event)


class RosterApproval(Dialog):
    def __init__(
        self,
        parent: QWidget,
        database: Database,
        file_name: str,
        roster: Roster,
        use: Callable[[list[RosterName]], object],
    ) -> None:
        count, names = paragraph("", "muted"), _Names(lambda: self._count_names())
        first = Button("", "F2", lambda: self._offer_columns(first, 0), Look.SMALL)
        last = Button("", "F3", lambda: self._offer_columns(last, 1), Look.SMALL)
        advice = (
            _("Check these names from {file}.")
            if roster.columns
            else _("No column in {file} is headed Name. Choose the one that holds the names.")
        )
        super().__init__(
            parent,
            _("Add these trainees?"),
            paragraph(advice.format(file=file_name)),
            row(first, last, STRETCH),
            (names, 1),
            count,
            close=_("Cancel"),
        )
        self._database, self._roster, self._use = database, roster, use
        self._names, self._count, self._column_buttons = names, count, (first, last)
        width = max((len(cells) for _line, cells in roster.rows), default=0)
        self._filled = [across for across in range(width) if self._samples(across)]
        for button in self._column_buttons:
            button.setVisible(len(self._filled) > 1)
        self.offer(_("Import"), "Enter", self._finish, closes=False)
        self.resize(860, min(parent.window().height() - 30, 620))
        self._read(roster.columns or (self._likeliest_column(),))
        names.setFocus()

    def _samples(self, across: int) -> list[str]:
        cells = (cells[across].strip() for _line, cells in self._roster.rows if across < len(cells))
        return list(filter(None, cells))

    def _likeliest_column(self) -> int:
        def different_words(across: int) -> int:
            words = {word for cell in self._samples(across) for word in cell.split()}
            return sum(map(str.isalpha, words))

        return max(self._filled, key=different_words, default=0)

    def _title(self, across: int) -> str:
        heading = "".join(self._roster.headings[across : across + 1]).strip()
        return (heading or with_commas(self._samples(across)[:_SAMPLES]))[:30]

    def _offer_columns(self, button: Button, position: int) -> None:
        menu, columns = Menu(button), self._columns
        if position:
            menu.offer(_("No other column"), partial(self._read, columns[:1]))
        for across in self._filled[:_MOST_COLUMNS]:
            chosen = (*columns[:position], across, *columns[position + 1 : 2])
            menu.offer(
                self._title(across),
                partial(self._read, tuple(dict.fromkeys(chosen))),
                current=columns[position : position + 1] == (across,),
            )
        menu.open()

    def _read(self, columns: tuple[int, ...]) -> None:
        self._columns, (first, last) = columns, self._column_buttons
        first.set_label(_("Names: {column}").format(column=self._title(columns[0])))
        last.set_label(
            _("Last names: {column}").format(column=self._title(columns[1]))
            if columns[1:]
            else _("Last names are in another column")
        )
        for button in self._column_buttons:
            button.updateGeometry()
        try:
            self._names.show_matches(match_names(self._database, self._roster.names(columns)))
        except InputError as error:
            self._names.show_matches([])
            self._count.setText(sentence(error))

    def _count_names(self) -> None:
        count = len(self._names.approved)
        text = ngettext(
            "{count} name is ticked. To change a line, click it or press Space.",
            "{count} names are ticked. To change a line, click it or press Space.",
            count,
        )
        self._count.setText(text.format(count=number_text(count)))

    def _finish(self) -> None:
        if approved := self._names.approved:
            self.accept()
            self._use(approved)
