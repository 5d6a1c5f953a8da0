"""Choosing a class, and changing its name, thresholds and rules, or deleting it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import percent_text
from trainer.engine.rules.house import Rules
from trainer.engine.rules.writing import rules_to_document
from trainer.language import _, pgettext
from trainer.storage.exchange.class_files import delete_with_backup
from trainer.storage.people.class_rules import says_the_same
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import LONGEST_NAME
from trainer.storage.rules.library import is_built_in
from trainer.training.classroom.school_class import SchoolClass, Thresholds
from trainer.training.results.attempt import stamp
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.making import class_name, instructor_name, labelled, make_class
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.fields import Field, Menu
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.switch import Switch
from trainer.ui.state.classes import EVERYONE, follow_class_rules, is_instructor
from trainer.ui.state.clock import now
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
    menu.offer(_("Everyone on this computer"), partial(show, None), current=shown is None)
    menu.addSeparator()
    menu.offer(_("Make a class…"), partial(make_class, context))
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
            teacher = instructor_name(instructor.text())
            classes.change(
                school_class,
                name=class_name(classes, name.text(), school_class.id),
                instructor=teacher,
                thresholds=Thresholds(pass_mark.value, standard.value),
            )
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


def edited_rules(context: ClassContext) -> Rules | None:
    """The class's rule file, if it has been edited since the class took it."""
    rules = context.game.rules
    own = None if is_built_in(rules) else context.state.library.own(rules.id)
    return own if own and not says_the_same(own, rules) else None


def offer_class_rules(button: QWidget, context: ClassContext, school_class: SchoolClass) -> None:
    menu, current = Menu(button), context.game.rules
    for rules in sorted(context.state.library.choices(current.id)[0], key=is_built_in):
        choose = partial(change_rules, context, school_class, rules)
        menu.offer(rules.title, choose, current=says_the_same(rules, current))
    menu.open()


def change_rules(context: ClassContext, school_class: SchoolClass, rules: Rules) -> None:
    state, classes = context.state, Classes(context.state.database)

    def change() -> None:
        document = rules_to_document(rules)
        changed = classes.change(school_class, rules_id=rules.id, rules_document=document)
        instructor = filter(None, [classes.instructor_of(changed)])
        follow_class_rules(state, changed, [*context.trainees, *instructor])
        state.reload()

    if says_the_same(rules, context.game.rules):
        return
    if not (school_class.homework or school_class.tests):
        change()
        return
    warning = _(
        "This class already has homework or tests, which were set under its present rules. "
        "Every answer is kept, but you may need to set them again."
    )
    title = _("Change the rules to {rules}?").format(rules=rules.title)
    dialog = Dialog(context.page, title, paragraph(warning), close=_("Cancel"))
    dialog.offer(_("Change the rules"), "C", change).open()


def delete_class(context: ClassContext, school_class: SchoolClass) -> None:
    state = context.state

    def delete() -> None:
        backup = delete_with_backup(state.database, school_class, stamp(now())[0])
        window = context.page.window()
        state.reload()
        undo = _("To undo this, import the backup: {backup}").format(backup=backup)
        tell(window, _("Deleted"), undo)

    warning = _(
        "Its list of names, homework and tests leave this computer. "
        "The trainees and their answers stay. A backup is made first."
    )
    title = _("Delete the class {name}?").format(name=school_class.name)
    dialog = Dialog(context.page, title, paragraph(warning), close=_("Cancel"))
    dialog.offer(_("Delete"), "D", delete).open()
