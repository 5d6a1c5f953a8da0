"""A roster while somebody checks it: how it is read, and what is to be done with each row."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.words import capitalised
from trainer.language import N_, _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_layout import RosterLayout, likeliest_layout
from trainer.storage.exchange.roster_matching import NAMESAKE, Finding, Match, match_names
from trainer.storage.exchange.roster_reader import Roster, roster_from, sheets_with_names
from trainer.storage.exchange.roster_rows import ReadRow, RosterName, RowKind, read_rows
from trainer.storage.exchange.sheets import RosterSheet, Row

_WHY_LEFT_OUT = {
    # Translators: a name that will not be imported.
    RowKind.NAME: N_("Left out"),
    RowKind.HEADINGS: N_("Headings"),
    RowKind.TITLE: N_("Not a name"),
    RowKind.LABEL: N_("Not a name"),
    RowKind.NOTE: N_("Not a name"),
    RowKind.OTHER_TABLE: N_("In another table"),
}

Place = tuple[str, int]  # the name of a sheet, and a line of it


class RowFate(Struct, frozen=True):
    """One thing that can be done with a row."""

    listed: RosterName | None  # none if the row is left out
    note: str
    tone: str = "muted"


class DraftRow(Struct, frozen=True):
    row: Row
    name: str
    outcome: RowFate
    choices: list[RowFate] = []  # if the row asks a question
    can_be_ticked: bool = False
    is_headings: bool = False


class RosterDraft:
    def __init__(self, database: Database, roster: Roster) -> None:
        self._database = database
        self._layouts: dict[str, RosterLayout] = {}
        self._read: dict[str, list[ReadRow]] = {}
        self._ticks: dict[Place, bool] = {}
        self._answers: dict[Place, RowFate] = {}
        self._rows: dict[str, list[DraftRow]] = {}
        self.roster = roster
        self.taken_sheets = {sheet.name for sheet in sheets_with_names(roster)}
        self.sheet = sheets_with_names(roster)[0]  # the one on show
        for sheet in roster.sheets:
            self._lay_out(sheet, likeliest_layout(sheet))
        self._match()

    @property
    def layout(self) -> RosterLayout:
        return self._layouts[self.sheet.name]

    @property
    def rows(self) -> list[DraftRow]:
        return self._rows[self.sheet.name]

    @property
    def approved(self) -> list[RosterName]:
        rows = (row for rows in self._rows.values() for row in rows)
        return [row.outcome.listed for row in rows if row.outcome.listed]

    def questions(self) -> list[tuple[RosterSheet, int]]:
        """Returns each row that asks something, by its sheet and its index."""
        return [
            (sheet, index)
            for sheet in self.roster.sheets
            for index, row in enumerate(self._rows[sheet.name])
            if row.choices
        ]

    def doubts(self) -> Iterator[tuple[str, str]]:
        """Yields why the names could be wrong, each time with the name of the sheet."""
        for sheet in self.roster.sheets:
            if sheet.name in self.taken_sheets:
                rows = self._read[sheet.name]
                found = (self._layouts[sheet.name].doubt, *(row.doubt for row in rows))
                yield from ((sheet.name, doubt) for doubt in found if doubt)

    def read_again(self, encoding: str, separator: str) -> None:
        """Reads a text file in another way. The choices made so far stay if they still fit."""
        roster = roster_from(self.roster.data, encoding, separator)
        [sheet], layout = roster.sheets, self.layout
        was_chosen = layout != likeliest_layout(self.sheet)
        if was_chosen and roster.separator == self.roster.separator:
            same_line = (row for row in sheet.rows if row.line == layout.headings.line)
            layout = replace(layout, headings=next(same_line, layout.headings))
        else:
            layout = likeliest_layout(sheet)
        self.roster, self.sheet = roster, sheet
        self._lay_out(sheet, layout)
        self._match()

    def choose_layout(self, layout: RosterLayout) -> None:
        self._lay_out(self.sheet, replace(layout, doubt=""))
        self._match()

    def take_sheet(self, is_taken: bool) -> None:
        (self.taken_sheets.add if is_taken else self.taken_sheets.discard)(self.sheet.name)
        self._match()

    def tick(self, lines: list[int], is_ticked: bool) -> None:
        self._ticks |= {(self.sheet.name, line): is_ticked for line in lines}
        self._match()

    def answer(self, line: int, outcome: RowFate) -> None:
        self._answers[self.sheet.name, line] = outcome
        self._match()

    def _lay_out(self, sheet: RosterSheet, layout: RosterLayout) -> None:
        self._layouts[sheet.name], self._read[sheet.name] = layout, read_rows(sheet, layout)

    def _is_ticked(self, read: ReadRow) -> bool:
        listed = read.listed
        is_usual = read.kind is RowKind.NAME and "\n" not in listed.as_written
        is_ticked = self._ticks.get((listed.sheet, listed.line), is_usual)
        return is_ticked and listed.sheet in self.taken_sheets and read.kind is not RowKind.HEADINGS

    def _match(self) -> None:
        ticked = [
            row.listed for rows in self._read.values() for row in rows if self._is_ticked(row)
        ]
        matches = {match.listed: match for match in match_names(self._database, ticked)}
        self._rows = {
            sheet: [self._draft_row(read, matches.get(read.listed)) for read in rows]
            for sheet, rows in self._read.items()
        }

    def _draft_row(self, read: ReadRow, match: Match | None) -> DraftRow:
        listed, name = read.listed, " ".join(read.listed.name.split())
        if match is None:
            is_headings, is_name = read.kind is RowKind.HEADINGS, read.kind is RowKind.NAME
            can_be_ticked = not is_headings and listed.sheet in self.taken_sheets
            outcome = RowFate(None, _(_WHY_LEFT_OUT[read.kind]))
            shown = name if is_name else ""
            return DraftRow(read.row, shown, outcome, [], can_be_ticked, is_headings)
        outcomes = _outcomes(match)
        if len(outcomes) == 1:
            return DraftRow(read.row, name, outcomes[0], [], bool(outcomes[0].listed))
        answer = self._answers.get((listed.sheet, listed.line))
        outcome = answer if answer and answer in outcomes else outcomes[0]
        return DraftRow(read.row, name, outcome, outcomes, can_be_ticked=True)


def _outcomes(match: Match) -> list[RowFate]:
    """Returns what can be done with a ticked row, starting with what is done by default."""
    listed, other = match.listed, match.trainee
    if match.finding is Finding.NEW:
        return [RowFate(listed, _("New"), "right")]
    if match.finding is Finding.TWICE:
        namesake = replace(listed, badge=f"{NAMESAKE} {listed.line}")
        return [
            RowFate(None, _("Listed twice")),
            RowFate(namesake, _("Another person with the same name"), "right"),
        ]
    if other is None:
        return [RowFate(None, capitalised(match.problem), "wrong")]
    if match.finding is Finding.HERE:
        here = _("Already here") if other.name == listed.name else _("Already here as {name}")
        return [RowFate(listed, here.format(name=other.name))]

    def outcome(note: str, listed: RosterName) -> RowFate:
        return RowFate(listed, note.format(name=other.name), "accent")

    same = replace(listed, joins=other.id)
    correct = outcome(
        _("Same person as {name}: correct the name"), replace(same, corrects_name=True)
    )
    keep = outcome(_("Same person as {name}: keep that name"), same)
    new = outcome(_("Not the same person as {name}: add as new"), replace(listed, is_not=other.id))
    left_out = RowFate(None, _(_WHY_LEFT_OUT[RowKind.NAME]))
    if match.finding is Finding.CORRECTED:
        return [correct, keep, new, left_out]
    return [new, keep, correct, left_out]
