"""Ticking who is in a class."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.people.names import is_found_by
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.fields import Field
from trainer.ui.kit.layout import row
from trainer.ui.state.classes import enrol, in_our_charge

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_LIST_HEIGHT = 220


def choose_members(context: ClassContext, school_class: SchoolClass) -> None:
    state = context.state
    members, names = set(context.trainees), QListWidget()
    names.setAccessibleName(_("Trainees on this computer"))
    names.setStyleSheet(theme.control_style())
    names.setMinimumHeight(_LIST_HEIGHT)
    offered = {*in_our_charge(state), *members}
    items = {
        each: QListWidgetItem(each.name, names) for each in state.trainees.all() if each in offered
    }
    for trainee, item in items.items():
        item.setCheckState(_TICKED if trainee in members else _UNTICKED)
    find, count = Field(_("Find a name")), paragraph("", "muted")
    find.setPlaceholderText(_("Type to find a name"))

    def recount() -> None:
        ticked = sum(item.checkState() == _TICKED for item in items.values())
        words = ngettext(
            "{count} trainee is in the class. Anyone who leaves it keeps their answers.",
            "{count} trainees are in the class. Anyone who leaves it keeps their answers.",
            ticked,
        )
        count.setText(words.format(count=number_text(ticked)))

    def narrow(typed: str) -> None:
        for trainee, item in items.items():
            item.setHidden(not is_found_by(trainee.name, typed))

    def tick_shown(tick: Qt.CheckState) -> None:
        with QSignalBlocker(names):
            for item in items.values():
                if not item.isHidden():
                    item.setCheckState(tick)
        recount()

    def save() -> None:
        ticked = [trainee for trainee, item in items.items() if item.checkState() == _TICKED]
        try:
            with state.database.transaction():
                context.taught.withdraw(members.difference(ticked))
                enrol(state, school_class, ticked)
        except InputError as error:
            count.setText(sentence(error))
            return
        dialog.accept()
        state.reload()

    find.textChanged.connect(narrow)
    names.itemChanged.connect(lambda _item: recount())
    recount()
    tools = row(
        (find, 1),
        Button(_("Tick all"), "Ctrl+T", lambda: tick_shown(_TICKED), Style.SMALL),
        Button(_("Tick none"), "Ctrl+N", lambda: tick_shown(_UNTICKED), Style.SMALL),
    )
    title = _("Who is in {name}?").format(name=school_class.name)
    dialog = Dialog(context.page, title, tools, (names, 1), count, close=_("Cancel"))
    dialog.setMinimumWidth(600)
    dialog.offer(_("Save"), "Enter", save, closes=False).open()
    find.setFocus()
