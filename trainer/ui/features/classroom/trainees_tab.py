"""The trainees of a class, and what can be done with each."""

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
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.text import Text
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


def trainees_tab(context: ClassContext) -> QLayout:
    page, state, game = context.page, context.state, context.game
    reports = trainee_reports(state.database, game, context.trainees)
    table = ClassTable(game, reports)
    table.choose(context.route.trainee_id or state.trainee.id)

    def to_chosen(act: Callable[[Trainee], object]) -> Callable[[], object]:
        return lambda: act(next(each for each in context.trainees if each.id == table.chosen_id))

    def export() -> None:
        name = _("Class {name}").format(name=game.rules.name)
        save = partial(export_class, game, reports)
        ask_where_to_save(page, _("Export the class"), name, ".csv", save)

    def show_added(trainee: Trainee) -> None:
        page.open(ClassRoute(trainee.id))

    small, show_progress = partial(Button, look=Look.SMALL), partial(_show_progress, context)
    whole_class = row(
        small(_("Import files or a roster"), "Ctrl+I", page.wants_files.emit),
        small(_("Add a trainee"), "Ctrl+N", partial(people.add_trainee, page, state, show_added)),
        small(_("Export CSV"), "Ctrl+E", export),
        small(_("Sort"), "F3", table.sort_by_current_column),
        STRETCH,
        gap=6,
    )
    save_file = partial(people.save_progress_file, page, state)
    chosen = row(
        small(_("Progress"), "Enter", to_chosen(show_progress)),
        small(_("Practise as"), "Ctrl+P", to_chosen(state.switch_to)),
        small(_("Rename"), "F2", to_chosen(partial(people.rename_trainee, page, state))),
        small(_("Delete"), "Del", to_chosen(partial(people.remove_trainee, page, state))),
        small(_("Progress file"), "Ctrl+S", to_chosen(save_file)),
        STRETCH,
        gap=6,
    )
    table.cellDoubleClicked.connect(lambda: to_chosen(show_progress)())
    return column(whole_class, (table, 4), chosen, (Scroller(_notes(reports)), 1), gap=8)


def _show_progress(context: ClassContext, trainee: Trainee) -> None:
    page = context.page

    def go(route: Route) -> None:
        if trainee == context.state.trainee:
            page.wants.emit(route)
        else:
            tell(
                page,
                _("This is {name}'s progress").format(name=trainee.name),
                _("Choose Practise as, on the class page, to drill under their name."),
            )

    leave = partial(page.open, ClassRoute(trainee.id))
    back = Button(_("Back to the class"), "Esc", leave, Look.SMALL)
    view = ProgressView(context.state, trainee, go)
    page.display(column(row(back, STRETCH), (view, 1), gap=4), trainee.name)
