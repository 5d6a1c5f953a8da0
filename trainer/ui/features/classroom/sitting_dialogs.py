"""What an instructor can do about one trainee's test: void it, choose a sitting, give more time."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.figures import percent_text
from trainer.language import _
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.edits import ExtraTimeGiven, SittingChosen
from trainer.training.classroom.marks import ClassTestStanding, score_of
from trainer.training.classroom.papers import spec_of
from trainer.training.classroom.set_work import PAPERS, ClassTest
from trainer.training.runs.audition.result import AuditionResult
from trainer.training.runs.audition.wording import minutes_allowed, outcome
from trainer.ui.features.classroom.class_test_codes import show_code
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dates import date_and_time
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.switch import Switch

_EXTRA_TIMES = (0, 25, 50, 100)


def offer_another_sitting(
    context: ClassContext, test: ClassTest, trainee: Trainee, standing: ClassTestStanding
) -> None:
    first = standing.result or next(iter(standing.rivals), None)
    sat = first.test if first else None
    next_paper = 1 + (sat.paper if sat else standing.paper)
    has_a_code = bool(standing.paper) and not sat

    def show_their_code(paper: int) -> None:
        title = _("New code for {name}").format(name=trainee.name)
        go_back = partial(context.show_work, test.id, trainee.id)
        show_code(context.page, title, context.taught.spare_code(test, trainee, paper), go_back)

    def count_from(paper: int) -> None:
        context.taught.count_from(test, trainee, paper)
        context.state.sync_wanted.emit()
        context.show_work(test.id, trainee.id)
        has_sat_it = any(each.test and each.test.paper >= paper for each in standing.later)
        if paper > standing.paper and not has_sat_it:
            show_their_code(paper)

    if has_a_code:
        told = _("They have a new code already, and no sitting with it has come in.")
    elif next_paper >= PAPERS:
        told = _("This test has no more spare papers for them. Set a new test instead.")
    elif sat:
        told = _(
            "Their sitting will no longer count. You get a new code, with other questions. "
            "It works at once, and for them alone."
        )
    else:
        told = _(
            "No sitting that counts has come in. If one went wrong today, you can void it "
            "now. You get a new code to give them, with other questions."
        )
    title = _("Another sitting for {name}?").format(name=trainee.name)
    dialog = Dialog(context.page, title, paragraph(told), close=_("Cancel"))
    if standing.paper:
        undo = partial(count_from, standing.paper - 1)
        dialog.offer(_("Undo the last void"), "U", undo, Style.PLAIN)
    if next_paper < PAPERS:
        label = _("Void again") if has_a_code else _("Void and allow another")
        look = Style.PLAIN if has_a_code else Style.GOLD
        dialog.offer(label, "V", partial(count_from, next_paper), look)
    if has_a_code:
        dialog.offer(_("Show their code"), "C", partial(show_their_code, standing.paper))
    dialog.open()


def choose_a_sitting(
    context: ClassContext, test: ClassTest, trainee: Trainee, standing: ClassTestStanding
) -> None:
    def choose(sitting: AuditionResult) -> None:
        dialog.accept()
        context.edit(SittingChosen(context.taught.member(trainee).id, test.id, sitting.id))
        context.show_work(test.id, trainee.id)

    rows = (
        ListRow(
            "✓ " * (each == standing.result) + date_and_time(each.time),
            f"{outcome(each)}  ·  {percent_text(score_of(each))}",
            "right" if each.passed else "wrong",
            partial(choose, each),
            number_key(index),
        )
        for index, each in enumerate(sorted(standing.rivals, key=lambda each: each.utc_ms))
    )
    why = _(
        "These were sat on different computers, or a backup was restored between them. The times "
        "come from those computers' clocks, which can be wrong. Choose the one that counts."
    )
    title = _("Which sitting of {name}'s counts?").format(name=trainee.name)
    dialog = Dialog(context.page, title, paragraph(why), *rows, close=_("Not now"))
    dialog.setMinimumWidth(600)
    dialog.open()


def offer_extra_time(context: ClassContext, test: ClassTest, trainee: Trainee) -> None:
    member, allowed = context.taught.member(trainee), paragraph("")

    def show_time(percent: int) -> None:
        spec = spec_of(context.game_of(test), replace(test, extra_time={"": percent}))
        allowed.setText(_("Time allowed: {time}.").format(time=minutes_allowed(spec)))

    def save() -> None:
        context.edit(ExtraTimeGiven(member.id, test.id, choice.value))
        context.show_work(test.id, trainee.id)

    labels = {each: f"+{percent_text(each)}" if each else _("None") for each in _EXTRA_TIMES}
    choice = Switch(_("Extra time"), "X", labels, test.extra_time_for(member.ids), show_time)
    show_time(choice.value)
    how = _(
        "They may also deal more slowly at the table. Their result shows the extra time. "
        "Their laptop gets it from the hand-in folder, so they must hand in before they begin."
    )
    title = _("Extra time for {name}").format(name=trainee.name)
    dialog = Dialog(
        context.page, title, choice, allowed, paragraph(how, "muted"), close=_("Cancel")
    )
    dialog.offer(_("Save"), "Enter", save).open()
