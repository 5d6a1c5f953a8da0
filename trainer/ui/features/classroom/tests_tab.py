"""The tests that a class has been set, each with its code and its gradebook."""

from functools import partial
from random import SystemRandom

from PySide6.QtWidgets import QLayout, QWidget

from trainer.language import _, pgettext
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.set_work import SetWork
from trainer.training.audition.naming import usual_test_name
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.classroom.set_work import SHIFT, ClassTest
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import AUDITION
from trainer.ui.features.classroom import set_work_parts as parts
from trainer.ui.features.classroom.class_test_codes import show_code
from trainer.ui.features.classroom.class_test_editor import ClassTestEditor
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.empty_tab import empty_tab
from trainer.ui.features.classroom.gradebook import Gradebook
from trainer.ui.features.classroom.making import needs_a_class
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.growing import Growing
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.state.clock import today

_USUAL_SECTIONS = ("read", "payout", SHIFT)


def tests_tab(context: ClassContext) -> QWidget | QLayout:
    school_class = context.school_class
    if school_class is None:
        return needs_a_class(context, _("A test is set for a class, and travels in its file."))
    if not Classes(context.state.database).is_taught_here(school_class):
        return parts.taught_elsewhere(context)
    set_new = partial(_set_new, context, school_class)
    if not school_class.tests:
        words = _(
            "Choose the sections, and hand out the class file. On the day, read out a short "
            "code. Everyone gets the same questions, and the first sitting counts."
        )
        start = Button(_("Set a test"), "N", set_new, Look.GOLD)
        picture = unit_picture(context.game, AUDITION)
        return empty_tab(_("No tests yet"), words, picture, start)
    by_id = {each.id: each for each in school_class.tests}
    likeliest = parts.nearest({each.id: each.day for each in by_id.values()})
    test = by_id.get(context.route.work_id) or by_id[likeliest]
    set_work = SetWork(context.state.database, school_class)
    gradebook = Gradebook(context, set_work, test)

    def read_out() -> None:
        go_back = partial(context.show_work, test.id)
        show_code(context.page, test.title, set_work.code(test, 0), go_back)

    def remove() -> None:
        set_work.remove_test(test)
        context.reopen()

    titles = {
        each.id: f"{parts.day_text(each.day)}  ·  {each.title}"
        for each in sorted(school_class.tests, key=lambda each: -each.day)
    }
    small = partial(Button, look=Look.SMALL)
    top = row(
        parts.chooser(titles, test.id, context.show_work),
        small(_("Show the code"), "C", read_out),
        small(
            pgettext("to edit", "Change"),
            "E",
            partial(_edit, context, set_work, test, gradebook.was_sat),
        ),
        small(_("Remove"), "Del", partial(parts.confirm_removal, context.page, test.title, remove)),
        STRETCH,
        small(_("Set a test"), "N", set_new),
        gap=6,
    )
    reminder = parts.file_reminder(context, school_class)
    return Growing(column(top, *reminder, (gradebook.layout(), 1), gap=8))


def _set_new(context: ClassContext, school_class: SchoolClass) -> None:
    draft = ClassTest(
        id=new_id(),
        name=usual_test_name(len(school_class.tests) + 1),
        day=today() + 1,
        sections=_USUAL_SECTIONS,
        pass_mark=school_class.thresholds.pass_mark,
    )
    _edit(context, SetWork(context.state.database, school_class), draft, was_sat=False)


def _edit(context: ClassContext, set_work: SetWork, draft: ClassTest, was_sat: bool) -> None:
    def save(test: ClassTest) -> None:
        set_work.save_test(test, SystemRandom())
        context.show_work(test.id)

    ClassTestEditor(context.page, context.game, draft, save, was_sat=was_sat).open()
