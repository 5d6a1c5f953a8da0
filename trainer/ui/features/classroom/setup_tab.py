"""Setting a class up, in four steps. The next one has the gold button."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.figures import number_text
from trainer.language import _, ngettext, pgettext
from trainer.storage.exchange.hand_in_folder import HandInFolder
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.storage.pin import Pin
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.features.classroom import carrying, class_settings, people
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.making import make_class
from trainer.ui.features.classroom.members import choose_members
from trainer.ui.features.classroom.pin_setting import set_pin
from trainer.ui.features.classroom.step_panel import Step, steps_view
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.growing import Growing
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.text import Line
from trainer.ui.state.classes import enrol

_small = partial(Button, look=Look.SMALL)


def setup_tab(context: ClassContext) -> QWidget:
    school_class, classes = context.school_class, Classes(context.state.database)
    taught = school_class if school_class and classes.is_taught_here(school_class) else None
    steps = [
        _class_step(context, taught) if taught else _no_class_step(context),
        _trainees_step(context, taught),
        _class_file_step(context, taught),
        _collecting_step(context, taught),
    ]
    return Scroller(Growing(column((steps_view(steps), 1), _this_computer(context), gap=8)))


def _no_class_step(context: ClassContext) -> Step:
    state, visiting = context.state, context.school_class
    if visiting is None:
        about = _("Give it a name. It carries your house rules, homework and tests.")
        make = _small(_("Make a class"), "M", partial(make_class, context))
        return Step(_("Make a class"), about, [make])

    def teach() -> None:
        Classes(state.database).save_copy(visiting, is_taught_here=True)
        state.reload()

    about = _("This class came in a class file. Change it on the instructor's computer.")
    buttons = [
        _small(_("Teach it from here"), "M", teach),
        _small(_("Delete"), "Del", partial(class_settings.delete_class, context, visiting)),
    ]
    return Step(visiting.name, about, buttons)


def _class_step(context: ClassContext, taught: SchoolClass) -> Step:
    facts = _("{rules}. Pass mark {pass_mark}%, standard {standard}%.").format(
        rules=context.game.rules.title,
        pass_mark=taught.thresholds.pass_mark,
        standard=taught.thresholds.standard,
    )
    change = _small(
        pgettext("to edit", "Change"), "C", partial(class_settings.change_class, context, taught)
    )
    if edited := class_settings.edited_rules(context):
        about = _("You have edited these rules. The class still has the earlier version.")
        update = partial(class_settings.change_rules, context, taught, edited)
        buttons = [_small(_("Use the new rules"), "N", update), change, _rules(context, taught)]
        return Step(taught.name, about, buttons, facts)
    about = (
        _("Taught by {name}.").format(name=taught.instructor)
        if taught.instructor
        else _("The instructor has no name yet.")
    )
    delete = _small(_("Delete"), "Del", partial(class_settings.delete_class, context, taught))
    return Step(taught.name, about, [change, _rules(context, taught), delete], facts, is_done=True)


def _rules(context: ClassContext, taught: SchoolClass) -> Button:
    button = _small(_("Rules"), "R")
    button.clicked.connect(lambda: class_settings.offer_class_rules(button, context, taught))
    return button


def _trainees_step(context: ClassContext, taught: SchoolClass | None) -> Step:
    title = _("Add the trainees")
    about = _("Import a roster from Excel or CSV, or type the names one at a time.")
    if taught is None:
        return Step(title, about)
    page, state, count = context.page, context.state, len(context.trainees)

    def join(trainee: Trainee) -> None:
        enrol(state, taught, [trainee])
        context.reopen()

    buttons = [
        _small(_("Import a roster"), "I", page.wants_files.emit),
        _small(_("Add one"), "A", partial(people.add_trainee, page, state, join)),
        _small(_("Choose"), "W", partial(choose_members, context, taught)),
    ]
    facts = ngettext(
        "{count} trainee is in the class.", "{count} trainees are in the class.", count
    )
    return Step(title, about, buttons, facts.format(count=number_text(count)), is_done=count > 0)


def _class_file_step(context: ClassContext, taught: SchoolClass | None) -> Step:
    title = _("Hand out the class file")
    about = _("Trainees open it on any computer, and click their name.")
    if taught is None:
        return Step(title, about)
    buttons = [
        _small(_("Save it"), "F", partial(carrying.save_class_file, context, taught)),
        _small(
            _("Put in hand-in folder"),
            "U",
            partial(carrying.put_class_file_in_folder, context, taught),
        ),
    ]
    saved = Classes(context.state.database).revision_handed_out(taught)
    if saved == taught.revision:
        return Step(title, about, buttons, _("The file you saved is up to date."), is_done=True)
    stale = _("The class has changed. Hand out a new file.")
    return Step(title, about, buttons, _("Not saved yet.") if saved is None else stale)


def _collecting_step(context: ClassContext, taught: SchoolClass | None) -> Step:
    title, page, state = _("Collect their work"), context.page, context.state
    about = _("Trainees click Hand in. Their work goes to a folder on a stick or a shared drive.")
    if taught is None:
        return Step(title, about)
    folder = HandInFolder(state.database).path
    choose = partial(carrying.choose_hand_in_folder, page, state.database, state.reload)
    if folder is None:
        buttons: Sequence[Button] = [_small(_("Choose the folder"), "H", choose)]
        return Step(title, about, buttons, _("Or import their progress files."))
    buttons = [
        _small(_("Collect work"), "G", page.wants_hand_ins.emit),
        _small(_("Another folder"), "H", choose),
    ]
    return Step(title, about, buttons, str(folder), is_done=True)


def _this_computer(context: ClassContext) -> QLayout:
    page, state = context.page, context.state
    has_pin = Pin(state.database.folder).is_set
    about = _("A PIN locks this page.") if has_pin else _("On a shared computer:")
    pin = partial(set_pin, page, state, context.reopen)
    everyone = partial(carrying.save_everyones_progress, page, state.writes)
    return row(
        Line(about, theme.SMALL, "muted"),
        _small(_("Change the PIN") if has_pin else _("Set a PIN"), "P", pin),
        _small(_("Save everyone's progress"), "E", everyone),
        STRETCH,
    )
