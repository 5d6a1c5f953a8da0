"""Shows a roster's sheet and how it was read, so that anything can be changed before the import."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.engine.words import as_sentence, labelled, sentences, with_commas
from trainer.language import N_, _, ngettext, pgettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_layout import NO_HEADINGS, RosterLayout, layout_under
from trainer.storage.exchange.roster_reader import (
    ENCODINGS,
    Roster,
    check_name_count,
    encoding_title,
    on_sheet,
    sample_in,
)
from trainer.storage.exchange.roster_rows import RosterName
from trainer.storage.exchange.rosters import sheets_note
from trainer.storage.exchange.sheets import RosterSheet, Row, column_letter
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog, sentence
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.text import Text
from trainer.ui.shell.roster_draft import RosterDraft, RowFate
from trainer.ui.shell.roster_table import RosterTable

_SIZE = (980, 640)
_ROWS_OFFERED = 10
_LONGEST_ON_A_BUTTON, _LONGEST_IN_A_MENU, _LONGEST_FILE_NAME = 20, 50, 40
_SEPARATORS = {",": N_("Comma"), ";": N_("Semicolon"), "\t": N_("Tab character"), "|": "|"}
_NAMES, _LAST_NAMES = "name_columns", "last_name_columns"


def _none() -> str:
    return pgettext("no column or row of a roster", "None")


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


class RosterApproval(Dialog):
    def __init__(
        self,
        parent: QWidget,
        database: Database,
        file_name: str,
        roster: Roster,
        use: Callable[[list[RosterName]], object],
    ) -> None:
        self._draft, self._use = RosterDraft(database, roster), use
        self._table = RosterTable(self._change_row, self._offer_uses)
        self._count = Text("", theme.SMALL, "muted", wrap=True)
        self._warning = Text("", theme.SMALL, "accent", wrap=True)
        small = partial(Button, "", look=Style.SMALL)
        self._names: Button = small("F2", lambda: self._offer_name_columns(self._names, _NAMES))
        self._last_names: Button = small(
            "F3", lambda: self._offer_name_columns(self._last_names, _LAST_NAMES)
        )
        self._badges = small("F4", self._offer_badge_columns)
        self._headings = small("F5", self._offer_headings)
        self._encoding = small("F6", self._offer_encodings)
        self._separator = small("F7", self._offer_separators)
        self._sheets = small("F6", self._offer_sheets)
        self._take_sheet = small("F7", self._take_or_leave_sheet)
        self._tick_all = small("F8", self._tick_all_or_none)
        self._next_question = Button(_("Check the next name"), "F9", self._ask_next, Style.SMALL)
        body = column(
            row(self._names, self._last_names, self._badges, STRETCH, self._tick_all, gap=6),
            row(
                *(self._headings, self._encoding, self._separator, self._sheets, self._take_sheet),
                STRETCH,
                gap=6,
            ),
            (self._table, 1),
            row((column(self._warning, self._count, gap=2), 1), self._next_question),
            gap=6,
        )
        title = _("Add these trainees from {file}?")
        file_name = _shortened(file_name, _LONGEST_FILE_NAME)
        super().__init__(parent, title.format(file=file_name), (body, 1), close=_("Cancel"))
        for button in (self._encoding, self._separator):
            button.setVisible(bool(roster.encoding))
        for button in (self._sheets, self._take_sheet):
            button.setVisible(len(roster.sheets) > 1)
        self.offer(_("Import"), "Enter", self._finish, closes=False)
        window = parent.window()
        self.resize(min(window.width() - 40, _SIZE[0]), min(window.height() - 30, _SIZE[1]))
        self._show_sheet()
        self._table.setFocus()

    def _show_sheet(self) -> None:
        self._table.show_sheet(self._draft.rows, self._draft.layout)
        self._show_choices()

    def _show_outcomes(self) -> None:
        self._table.show_outcomes(self._draft.rows)
        self._show_choices()

    def _show_choices(self) -> None:
        draft = self._draft
        roster, layout = draft.roster, draft.layout
        badges = () if layout.badge_column is None else (layout.badge_column,)
        headings = _("row {line}").format(line=layout.headings.line)
        separator = _(_SEPARATORS.get(roster.separator, roster.separator or ","))
        is_taken = draft.sheet.name in draft.taken_sheets
        labels = {
            self._names: labelled(_("Name"), self._titles(layout.name_columns)),
            self._last_names: labelled(_("Last name"), self._titles(layout.last_name_columns)),
            self._badges: labelled(_("Badge"), self._titles(badges)),
            self._headings: labelled(_("Headings"), headings if layout.headings.line else _none()),
            self._encoding: labelled(_("Encoding"), encoding_title(roster.encoding)),
            self._separator: labelled(_("Separator"), separator),
            self._sheets: labelled(_("Sheet"), _shortened(draft.sheet.name, _LONGEST_ON_A_BUTTON)),
            self._take_sheet: _("Leave this sheet out") if is_taken else _("Use this sheet"),
            self._tick_all: _("Tick none") if self._has_ticks() else _("Tick all"),
        }
        for button, label in labels.items():
            button.set_label(label)
            button.updateGeometry()
        self._tick_all.setEnabled(is_taken)
        self._next_question.setVisible(bool(draft.questions()))
        self._count.setText(self._counts())
        self._warn(self._warnings())

    def _titles(self, columns: tuple[int, ...]) -> str:
        """Returns the columns by their headings, or by their letters where those are too long."""
        titles = with_commas(map(self._draft.layout.title, columns))
        if len(titles) > _LONGEST_ON_A_BUTTON:
            return with_commas(map(column_letter, columns))
        return titles or _none()

    def _counts(self) -> str:
        approved = self._draft.approved
        corrected = sum(each.corrects_name for each in approved)
        ticked = ngettext("{count} name is ticked.", "{count} names are ticked.", len(approved))
        renamed = ngettext(
            "{count} trainee's name will be corrected.",
            "{count} trainees' names will be corrected.",
            corrected,
        )
        return sentences(
            ticked.format(count=number_text(len(approved))),
            renamed.format(count=number_text(corrected)) if corrected else "",
            _("To change a row, click it or press Space. To use a column, click its letter."),
        )

    def _warnings(self) -> str:
        draft = self._draft
        sheets = [sheet.name for sheet in draft.roster.sheets]
        taken = [name for name in sheets if name in draft.taken_sheets]
        left_out = [name for name in sheets if name not in taken]
        sheet, doubt = next(draft.doubts(), ("", ""))
        is_unicode = draft.roster.encoding.startswith("utf") or not draft.roster.encoding
        return sentences(
            as_sentence(on_sheet(sheet if sheets[1:] else "", doubt)) if doubt else "",
            "" if is_unicode else _("If the names look wrong, choose another encoding."),
            sheets_note(taken, left_out),
        )

    def _warn(self, text: str, tone: str = "accent") -> None:
        self._warning.setText(text)
        self._warning.restyle(theme.SMALL, tone)
        self._warning.setVisible(bool(text))

    def _change_row(self, down: int) -> None:
        drafted = self._draft.rows[down]
        if drafted.choices:
            menu = Menu(self._table)
            for choice in drafted.choices:
                answer = partial(self._answer, drafted.row.line, choice)
                menu.offer(choice.note, answer, current=choice == drafted.outcome)
            menu.popup(self._table.under_row(down))
        elif drafted.can_be_ticked:
            self._draft.tick([drafted.row.line], drafted.outcome.listed is None)
            self._show_outcomes()

    def _answer(self, line: int, outcome: RowFate) -> None:
        self._draft.answer(line, outcome)
        self._show_outcomes()

    def _ask_next(self) -> None:
        draft = self._draft
        sheets, questions = draft.roster.sheets, draft.questions()
        here = (sheets.index(draft.sheet), self._table.current)
        later = (each for each in questions if (sheets.index(each[0]), each[1]) > here)
        sheet, down = next(later, questions[0])
        if sheet is not draft.sheet:
            self._go_to_sheet(sheet)
        self._table.go_to(down)
        self._change_row(down)

    def _has_ticks(self) -> bool:
        return any(each.outcome.listed for each in self._draft.rows)

    def _tick_all_or_none(self) -> None:
        lines = [each.row.line for each in self._draft.rows if each.name]
        self._draft.tick(lines, not self._has_ticks())
        self._show_outcomes()

    def _described(self, across: int) -> str:
        """Returns a column as a menu lists it: its letter, its heading and its first cell."""
        sheet, headings = self._draft.sheet, self._draft.layout.headings
        cells = (each.cell(across) for each in sheet.rows if each.line >= headings.line)
        shown = with_commas(islice(filter(None, cells), 2))
        return labelled(column_letter(across), _shortened(shown, _LONGEST_IN_A_MENU))

    def _offer_name_columns(self, button: Button, part: str) -> None:
        menu, chosen = Menu(button), getattr(self._draft.layout, part)
        columns = self._draft.sheet.filled_columns
        for across in columns:
            choose = partial(self._use_columns, part, (across,))
            menu.offer(self._described(across), choose, current=across in chosen)
        menu.offer(_none(), partial(self._use_columns, part, ()), current=not chosen)
        if chosen and (others := [across for across in columns if across not in chosen]):
            more = Menu(menu)
            more.setAttribute(
                Qt.WidgetAttribute.WA_DeleteOnClose, False
            )  # it closes on the way back
            more.setTitle(_("Add another column"))
            for across in others:
                add = partial(self._use_columns, part, (*chosen, across))
                more.offer(self._described(across), add)
            menu.addMenu(more)
        menu.open()

    def _offer_badge_columns(self) -> None:
        menu, chosen = Menu(self._badges), self._draft.layout.badge_column
        for across in self._draft.sheet.filled_columns:
            choose = partial(self._use_for_badges, across)
            menu.offer(self._described(across), choose, current=across == chosen)
        menu.offer(_none(), partial(self._use_for_badges, None), current=chosen is None)
        menu.open()

    def _offer_uses(self, across: int) -> None:
        menu, layout = Menu(self._table), self._draft.layout
        for part, title in ((_NAMES, _("Name")), (_LAST_NAMES, _("Last name"))):
            chosen = getattr(layout, part)
            menu.offer(title, partial(self._use_columns, part, (across,)), current=across in chosen)
        is_badge = across == layout.badge_column
        menu.offer(_("Badge"), partial(self._use_for_badges, across), current=is_badge)
        is_used = is_badge or across in layout.columns
        leave = partial(self._lay_out, layout.without({across}))
        menu.offer(_("Not used"), leave, current=not is_used)
        for part, title in ((_NAMES, _("Middle name")), (_LAST_NAMES, _("Second last name"))):
            chosen = getattr(layout, part)
            if chosen and across not in chosen:
                menu.offer(title, partial(self._use_columns, part, (*chosen, across)))
        menu.popup(self._table.under_column(across))

    def _use_columns(self, part: str, columns: tuple[int, ...]) -> None:
        self._lay_out(replace(self._draft.layout.without(columns), **{part: columns}))

    def _use_for_badges(self, across: int | None) -> None:
        self._lay_out(replace(self._draft.layout.without({across}), badge_column=across))

    def _lay_out(self, layout: RosterLayout) -> None:
        self._draft.choose_layout(layout)
        self._show_sheet()

    def _offer_headings(self) -> None:
        menu, draft = Menu(self._headings), self._draft
        chosen = draft.layout.headings
        menu.offer(_none(), partial(self._use_headings, NO_HEADINGS), current=not chosen.line)
        for down, drafted in enumerate(draft.rows):
            if down >= _ROWS_OFFERED and down != self._table.current and not drafted.is_headings:
                continue
            each = drafted.row
            cells = _shortened(with_commas(filter(None, each.cells)), _LONGEST_IN_A_MENU)
            choose = partial(self._use_headings, each)
            menu.offer(labelled(str(each.line), cells), choose, current=each == chosen)
        menu.open()

    def _use_headings(self, headings: Row) -> None:
        """The columns stay as they are, unless the new headings say which hold the names."""
        found = layout_under(self._draft.sheet, headings)
        self._lay_out(replace(self._draft.layout, headings=headings) if found.doubt else found)

    def _offer_encodings(self) -> None:
        menu, roster = Menu(self._encoding), self._draft.roster
        for encoding in ENCODINGS:
            choose = partial(self._read_again, encoding, roster.separator)
            title = encoding_title(encoding)
            try:
                sample = _shortened(sample_in(roster, encoding), _LONGEST_IN_A_MENU)
            except InputError:
                menu.offer(title, None)
            else:
                title = labelled(title, sample) if sample else title
                menu.offer(title, choose, current=encoding == roster.encoding)
        menu.open()

    def _offer_separators(self) -> None:
        menu, roster = Menu(self._separator), self._draft.roster
        for separator, title in _SEPARATORS.items():
            choose = partial(self._read_again, roster.encoding, separator)
            menu.offer(_(title), choose, current=separator == roster.separator)
        menu.open()

    def _read_again(self, encoding: str, separator: str) -> None:
        try:
            self._draft.read_again(encoding, separator)
        except InputError as error:
            self._warn(sentence(error), "wrong")
        else:
            self._show_sheet()

    def _offer_sheets(self) -> None:
        menu, draft = Menu(self._sheets), self._draft
        for sheet in draft.roster.sheets:
            is_taken = sheet.name in draft.taken_sheets
            title = sheet.name if is_taken else labelled(sheet.name, _("Left out"))
            menu.offer(title, partial(self._go_to_sheet, sheet), current=sheet is draft.sheet)
        menu.open()

    def _go_to_sheet(self, sheet: RosterSheet) -> None:
        self._draft.sheet = sheet
        self._show_sheet()

    def _take_or_leave_sheet(self) -> None:
        self._draft.take_sheet(self._draft.sheet.name not in self._draft.taken_sheets)
        self._show_outcomes()

    def _finish(self) -> None:
        approved = self._draft.approved
        try:
            check_name_count(len(approved))
        except InputError as error:
            self._warn(sentence(error), "wrong")
            return
        if approved:
            self.accept()
            self._use(approved)
        else:
            self._warn(_("Tick at least one name."), "wrong")
