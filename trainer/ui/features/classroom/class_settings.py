"""Choosing a class, and changing its name, thresholds and rules, or deleting it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import percent_text
from trainer.engine.rules.house import Rules
from trainer.language import _, pgettext
from trainer.storage.people.class_rules import says_the_same
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import LONGEST_NAME
from trainer.storage.rules.library import is_built_in
from trainer.training.classroom.edits import ClassDeleted, Edit, Named, TaughtBy, ThresholdsSet
from trainer.training.classroom.school_class import SchoolClass, Thresholds
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.deleted import show_recently_deleted
from trainer.ui.features.classroom.new_class import (
    ask_for_a_class,
    class_name,
    instructor_name,
    labelled,
)
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.fields import Field, Menu
from trainer.ui.kit.layout import Panel, column, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Line
from trainer.ui.state.classes import EVERYONE, follow_class_rules, is_instructor, may_show_everyone
from trainer.ui.state.preferences import CLASS_SHOWN

_PASS_MARKS = range(70, 101, 5)
_STANDARDS = (50, 60, 70, 75, 80, 85, 90, 100)


def offer_classes(button: QWidget, context: ClassContext) -> None:
    state, shown, menu = context.state, context.school_class, Menu(button)

    def show(school_class: SchoolClass | None) -> None:
        state.prefer(CLASS_SHOWN, school_class.id if school_class else EVERYONE)
        if school_class and is_instructor(state):
            follow_class_rules(state, school_class, [state.trainee])
        state.reload()

    for each in reversed(Classes(state.database).all()):
        menu.offer(each.name, partial(show, each), current=bool(shown and shown.id == each.id))
    if may_show_everyone(state):
        menu.offer(_("Everyone on this computer"), partial(show, None), current=shown is None)
    menu.addSeparator()
    menu.offer(_("Make a class…"), partial(ask_for_a_class, context))
    menu.offer(_("Recently deleted…"), partial(show_recently_deleted, button.window(), state))
    menu.open()


def _per_cent(name: str, key: str, offered: set[int], value: int) -> Switch[int]:
    labels = {each: percent_text(each) for each in sorted({*offered, value})}
    return Switch(name, key, labels, value, lambda _value: None, name_width=170)


def change_class(context: ClassContext, school_class: SchoolClass) -> None:
    state, classes = context.state, Classes(context.state.database)
    limits = school_class.thresholds
    name = Field(_("The class's name"), school_class.name, LONGEST_NAME)
    instructor = Field(_("The instructor's name"), school_class.instructor, LONGEST_NAME)
    pass_mark = _per_cent(_("Pass mark"), "Ctrl+P", set(_PASS_MARKS), limits.pass_mark)
    standard = _per_cent(
        pgettext("the score to reach", "Standard"), "Ctrl+D", set(_STANDARDS), limits.standard
    )
    problem = paragraph("", "wrong")

    def save() -> None:
        try:
            wanted: dict[Edit, Edit] = {  # only what differs is set, to spare others' changes
                Named(school_class.name): Named(class_name(classes, name.text(), school_class.id)),
                TaughtBy(school_class.instructor): TaughtBy(instructor_name(instructor.text())),
                ThresholdsSet(limits): ThresholdsSet(Thresholds(pass_mark.value, standard.value)),
            }
            context.edit(*(new for old, new in wanted.items() if new != old))
        except InputError as error:
            problem.setText(sentence(error))
            return
        dialog.accept()
        state.reload()

    meaning = _(
        "New tests start with the pass mark, and new homework with the standard. "
        "A unit below the standard shows as weak."
    )
    dialog = Dialog(
        context.page,
        _("Change the class"),
        row(labelled(name), labelled(instructor)),
        column(pass_mark, standard, gap=2),
        paragraph(meaning, "muted"),
        problem,
        close=_("Cancel"),
    )
    dialog.offer(_("Save"), "Enter", save, closes=False).open()
    name.setFocus()
    name.selectAll()


def offer_class_rules(button: QWidget, context: ClassContext, school_class: SchoolClass) -> None:
    menu, current = Menu(button), context.game.rules
    for rules in sorted(context.state.library.choices(current.id)[0], key=is_built_in):
        choose = partial(change_rules, context, school_class, rules)
        menu.offer(rules.title, choose, current=says_the_same(rules, current))
    menu.open()


def other_rules_notice(context: ClassContext) -> list[QWidget]:
    """Returns a line if the instructor has chosen rules that their class lacks."""
    school_class, chosen = context.school_class, context.state.game.rules
    if not school_class or not is_instructor(context.state):
        return []
    if says_the_same(chosen, context.game.rules):
        return []
    words = _("The class still has these rules: {rules}").format(rules=context.game.rules.title)
    change = partial(change_rules, context, school_class, chosen)
    give = Button(_("Give it my rules"), "Ctrl+U", change, Style.SMALL)
    return [Panel(row(12, (Line(words, theme.SMALL, "accent"), 1), give, gap=0))]


def change_rules(context: ClassContext, school_class: SchoolClass, rules: Rules) -> None:
    def change() -> None:
        context.taught.set_rules(rules)
        context.state.sync_wanted.emit()
        context.state.reread()

    if says_the_same(rules, context.game.rules):
        return
    if not (school_class.homework or school_class.tests):
        change()
        return
    warning = _(
        "Homework will be done under the new rules, and trainees are told what has changed. "
        "Tests that are already set keep the rules that they have. Every answer is kept."
    )
    title = _("Change the rules to {rules}?").format(rules=rules.title)
    dialog = Dialog(context.page, title, paragraph(warning), close=_("Cancel"))
    dialog.offer(_("Change the rules"), "C", change).open()


def delete_class(context: ClassContext, school_class: SchoolClass) -> None:
    state = context.state

    def delete() -> None:
        context.edit(ClassDeleted(True))
        state.reload()

    warning = _(
        "Its homework and tests leave every computer in the class. The trainees and their answers "
        "stay. To undo this, choose Classes, and then Recently deleted."
    )
    title = _("Delete the class {name}?").format(name=school_class.name)
    dialog = Dialog(context.page, title, paragraph(warning), close=_("Cancel"))
    dialog.offer(_("Delete"), "D", delete).open()
