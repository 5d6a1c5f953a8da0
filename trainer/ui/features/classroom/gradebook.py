"""One test's results, and what the instructor can do with each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.engine.figures import percent_text
from trainer.engine.games import game_for
from trainer.language import _, pgettext
from trainer.storage.people.names import sort_key
from trainer.storage.people.set_work import SetWork
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.marks import class_test_standings
from trainer.training.audition.result import AuditionResult, SectionScore
from trainer.training.audition.wording import noted_outcome, title_of
from trainer.training.classroom.marks import ClassTestStanding
from trainer.training.classroom.papers import spec_of
from trainer.training.classroom.set_work import PAPERS, ClassTest
from trainer.training.classroom.wording import class_test_note, not_sat_text
from trainer.ui.features.classroom import set_work_parts as parts
from trainer.ui.features.classroom.class_test_codes import show_code
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.marks_table import NO_MARK, Mark, MarksTable
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.long_pdf import ask_to_save_long_pdf
from trainer.ui.kit.printing import Sheet, ask_to_print
from trainer.ui.kit.text import Line
from trainer.ui.reports.audition_misses import MissView
from trainer.ui.reports.audition_result import result_sheet, result_view

_PAPER_COLUMN = 1


class Gradebook:
    def __init__(self, context: ClassContext, set_work: SetWork, test: ClassTest) -> None:
        self._context, self._set_work, self._test = context, set_work, test
        self._standings = class_test_standings(context.state.database, test, context.trainees)
        sections = spec_of(context.game, test).section_ids
        headings = [_("Trainee"), pgettext("a trainee's test", "Paper"), _("Result")]
        headings += [parts.on_two_lines(title_of(each)) for each in sections]
        rows = {
            each.id: _row(each.name, self._standings[each.id], sections)
            for each in context.trainees
        }
        self._table = MarksTable(_("Gradebook"), headings, rows)
        self._table.choose(context.route.trainee_id)

    @property
    def was_sat(self) -> bool:
        return any(each.result or each.voided for each in self._standings.values())

    def layout(self) -> QLayout:
        page, table = self._context.page, self._table
        table.cellClicked.connect(lambda _row, across: self._clicked(across, times=1))
        table.cellDoubleClicked.connect(lambda _row, across: self._clicked(across, times=2))
        results = [each.result for each in self._standings.values() if each.result]
        passed = sum(result.passed for result in results)
        to_pass = _("passed, with {mark}% in every section").format(mark=self._test.pass_mark)
        figures = [
            (passed, to_pass, "right"),
            (len(results) - passed, _("did not pass"), "wrong"),
            (len(self._standings) - len(results), _("still to sit it"), "accent"),
        ]
        small = partial(Button, look=Look.SMALL)
        # Translators: the name of a file.
        file_name = _("Papers {test}").format(test=self._test.title)
        sheets = self._sheets()
        save = partial(ask_to_save_long_pdf, page, sheets, file_name)
        print_all = partial(ask_to_print, page, lambda: [make() for make in sheets])
        for_one = [
            small(_("Open the paper"), "Enter", lambda: self._open()),
            small(_("Void, or sit again"), "V", lambda: self._offer_another()),
        ]
        for_all = [
            small(_("All papers as PDF"), "Ctrl+S", save),
            small(_("Print all"), "Ctrl+P", print_all),
        ]
        for button in for_one:
            button.setEnabled(bool(self._standings))
        for button in for_all:
            button.setEnabled(bool(results))
        sort = small(_("Sort"), "F3", table.sort_by_current_column)
        note = Line(_("Self-reported."), theme.SMALL, "muted")
        below = row(*for_one, sort, STRETCH, *for_all, gap=6)
        return column(parts.counts(figures), (table, 1), below, note, gap=8)

    @property
    def _chosen(self) -> Trainee:
        return next(each for each in self._context.trainees if each.id == self._table.chosen_id)

    def _sheets(self) -> list[Callable[[], Sheet]]:
        """By name."""
        marked = ((each.name, self._standings[each.id]) for each in self._context.trainees)
        return [
            partial(result_sheet, standing.result, name, class_test_note(standing.result, standing))
            for name, standing in marked
            if standing.result
        ]

    def _clicked(self, across: int, times: int) -> None:
        if times == (1 if across == _PAPER_COLUMN else 2):
            self._open()

    def _open(self) -> None:
        trainee = self._chosen
        standing = self._standings[trainee.id]
        if result := _on_show(standing):
            self._show(trainee, result, class_test_note(result, standing))
        else:
            told = _("No sitting has come in. It shows once you import their progress file.")
            tell(self._context.page, trainee.name, told)

    def _show(self, trainee: Trainee, result: AuditionResult, note: str) -> None:
        page, game = self._context.page, game_for(result.rules or self._context.game.rules)

        def open_miss(index: int) -> None:
            come_back = partial(self._show, trainee, result, note)
            page.display(MissView(game, result.wrong_answers, index, come_back), trainee.name)

        back = Button(_("Back"), "Esc", partial(self._context.show_work, self._test.id, trainee.id))
        view = result_view(page, result, trainee.name, note, [back], open_miss, None)
        page.display(view, trainee.name)

    def _offer_another(self) -> None:
        trainee = self._chosen
        standing = self._standings[trainee.id]
        sat = standing.result.test if standing.result else None
        next_paper = 1 + (sat.paper if sat else standing.paper)
        has_a_code = bool(standing.paper) and not sat
        if has_a_code:
            told = _("They have a new code already, and no sitting with it has come in.")
        elif next_paper >= PAPERS:
            told = _("This test has no more spare papers for them. Set a new test instead.")
        elif sat:
            told = _(
                "Their sitting will no longer count. You get a new code to give them, with other "
                "questions. They do not need a new class file."
            )
        else:
            told = _(
                "No sitting that counts has come in. If one went wrong today, you can void it "
                "now. You get a new code to give them, with other questions."
            )
        title = _("Another sitting for {name}?").format(name=trainee.name)
        dialog = Dialog(self._context.page, title, paragraph(told), close=_("Cancel"))
        count_from = partial(self._count_from, trainee)
        if standing.paper:
            undo = partial(count_from, standing.paper - 1)
            dialog.offer(_("Undo the last void"), "U", undo, Look.PLAIN)
        if next_paper < PAPERS:
            label = _("Void again") if has_a_code else _("Void and allow another")
            look = Look.PLAIN if has_a_code else Look.GOLD
            dialog.offer(label, "V", partial(count_from, next_paper), look)
        if has_a_code:
            again = partial(self._show_code, trainee, standing.paper)
            dialog.offer(_("Show their code"), "C", again)
        dialog.open()

    def _count_from(self, trainee: Trainee, paper: int) -> None:
        standing = self._standings[trainee.id]
        self._set_work.count_from(self._test, trainee, paper)
        self._context.show_work(self._test.id, trainee.id)
        has_sat_it = any(each.test and each.test.paper >= paper for each in standing.later)
        if paper > standing.paper and not has_sat_it:
            self._show_code(trainee, paper)

    def _show_code(self, trainee: Trainee, paper: int) -> None:
        title = _("New code for {name}").format(name=trainee.name)
        go_back = partial(self._context.show_work, self._test.id, trainee.id)
        show_code(self._context.page, title, self._set_work.code(self._test, paper), go_back)


def _on_show(standing: ClassTestStanding) -> AuditionResult | None:
    return standing.result or next(reversed(standing.voided), None)


def _merit(standing: ClassTestStanding) -> float:
    """Sorted by it, those who have not sat the test come first, and then the weakest."""
    return -1 if standing.result is None else standing.result.passed * 1000 + (standing.score or 0)


def _row(name: str, standing: ClassTestStanding, sections: list[str]) -> list[Mark]:
    result = standing.result
    paper = Mark(pgettext("to open", "Open"), 0, "accent") if _on_show(standing) else NO_MARK
    if result is None:
        marks = [Mark(not_sat_text(standing), -1, "accent"), *[NO_MARK] * len(sections)]
    else:
        note = _("sat again") if standing.later else class_test_note(result, standing)
        tone = "right" if result.passed else "wrong"
        scores = {each.id: _mark(each, result.pass_mark) for each in result.sections}
        marks = [Mark(noted_outcome(result, note), _merit(standing), tone)]
        marks += [scores.get(each, NO_MARK) for each in sections]
    return [Mark(name, sort_key(name)), paper, *marks]


def _mark(section: SectionScore, pass_mark: int) -> Mark:
    percent = section.right * 100 // max(1, section.asked)
    if section.meets(pass_mark):
        return Mark(percent_text(percent), percent)
    return Mark(f"{percent_text(percent)} ▼", percent, "wrong")
