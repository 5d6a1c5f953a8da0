"""The instructor's view of everyone on this computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.language import _
from trainer.storage.exchange.class_sheet import export_class
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.class_report import trainee_reports
from trainer.training.course.class_report import TraineeReport
from trainer.training.mistakes import mistake_title
from trainer.training.results.tally import total
from trainer.ui.features.classroom import people
from trainer.ui.features.classroom.class_table import ClassTable
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.text import Text
from trainer.ui.play.page import Page
from trainer.ui.reports.progress_view import ProgressView
from trainer.ui.state.routes import ClassRoute, Route


def _notes(reports: list[TraineeReport]) -> QLayout:
    whole = total(tally for each in reports for tally in each.drills.values())
    named = [
        f"{mistake_title(mistake)} ({times:,})" for mistake, times in whole.commonest_mistakes()[:3]
    ]
    lesson = (
        _("Tomorrow's lesson: {mistakes}.").format(mistakes="; ".join(named))
        if named
        else _("Tomorrow's lesson: no named mistakes yet.")
    )
    lines = [
        Text(
            lesson,
            theme.SMALL,
            "accent",
            wrap=True,
        )
    ]
    lines += [
        Text(
            _("* {name} has practised on different rules: {rules}.").format(
                name=each.name, rules="; ".join(each.other_rules)
            ),
            theme.SMALL,
            wrap=True,
        )
        for each in reports
        if each.other_rules
    ]
    small_print = _(
        "Readiness is for the rules in the header, and the rest for their game. "
        "They are self-reported, not proctored."
    )
    return column(*lines, Text(small_print, theme.SMALL, "muted", wrap=True), STRETCH, gap=3)


class ClassPage(Page):
    def open(self, route: Route | None = None) -> None:
        state = self.state
        reports = trainee_reports(state.database, state.game)
        table = ClassTable(state.game, reports)
        table.choose(route.trainee_id if isinstance(route, ClassRoute) else state.trainee.id)

        def to_chosen(act: Callable[[Trainee], object]) -> Callable[[], object]:
            return lambda: act(
                next(each for each in state.trainees.all() if each.id == table.chosen_id)
            )

        def export() -> None:
            save = partial(export_class, state.game, reports)
            ask_where_to_save(
                self,
                _("Export the class"),
                _("Class {name}").format(name=state.game.rules.name),
                ".csv",
                save,
            )

        small = partial(Button, look=Look.SMALL)
        whole_class = row(
            small(_("Import files or a roster"), "Ctrl+I", self.wants_files.emit),
            small(
                _("Add a trainee"),
                "Ctrl+N",
                partial(people.add_trainee, self, state, lambda new: self.open(ClassRoute(new.id))),
            ),
            small(_("Export CSV"), "Ctrl+E", export),
            small(_("Sort"), "F3", table.sort_by_current_column),
            STRETCH,
            gap=6,
        )
        chosen = row(
            small(_("Progress"), "Enter", to_chosen(self._show_progress)),
            small(_("Practise as"), "Ctrl+P", to_chosen(state.switch_to)),
            small(_("Rename"), "F2", to_chosen(partial(people.rename_trainee, self, state))),
            small(_("Delete"), "Del", to_chosen(partial(people.remove_trainee, self, state))),
            small(
                _("Progress file"),
                "Ctrl+S",
                to_chosen(partial(people.save_progress_file, self, state)),
            ),
            STRETCH,
            gap=6,
        )
        table.cellDoubleClicked.connect(lambda: to_chosen(self._show_progress)())
        self.display(column(whole_class, (table, 4), chosen, (Scroller(_notes(reports)), 1), gap=8))
        table.setFocus()

    def _show_progress(self, trainee: Trainee) -> None:
        def go(route: Route) -> None:
            if trainee == self.state.trainee:
                self.wants.emit(route)
            else:
                tell(
                    self,
                    _("This is {name}'s progress").format(name=trainee.name),
                    _("Choose Practise as, on the class page, to drill under their name."),
                )

        back = Button(
            _("Back to the class"), "Esc", partial(self.open, ClassRoute(trainee.id)), Look.SMALL
        )
        view = ProgressView(self.state, trainee, go)
        self.display(column(row(back, STRETCH), (view, 1), gap=4), trainee.name)
