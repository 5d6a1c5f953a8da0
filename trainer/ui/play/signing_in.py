"""What a trainee is asked as they take their name: their PIN, and whether to join a class."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom import joining, parcels
from trainer.storage.classroom.keys import PersonalCode
from trainer.storage.classroom.sync import Sync
from trainer.storage.database.connection import Database
from trainer.storage.people.classes import Classes
from trainer.storage.people.name_locks import NameLocks
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.pin import Pin
from trainer.storage.records.pieces import trainees_with_work
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.fields import LatinField
from trainer.ui.kit.flows import flow
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.progress import in_background
from trainer.ui.play.pin import NewPin, pin_field
from trainer.ui.state.clock import now


class SignIn:
    """Calls `then` with the trainee once every question is answered, and never if one is not."""

    def __init__(
        self,
        parent: QWidget,
        database: Database,
        trainee: Trainee,
        then: Callable[[Trainee], object],
    ) -> None:
        self._window, self._database, self._then = parent.window(), database, then
        self._classes, self._locks = Classes(database), NameLocks(database)
        self._trainee = trainee
        self._earlier_practice: Trainee | None = None  # a record that joins theirs once they are in

    @property
    def is_guarded(self) -> bool:
        """Returns whether the name is shut even to someone who gives it on the command line."""
        return self._locks.has_pin(self._trainee) or self._is_kept_by_the_instructor

    @property
    def _is_on_a_teaching_computer(self) -> bool:
        taught = self._classes.taught_here()
        return any(self._trainee in self._classes.everyone_of(each) for each in taught)

    @property
    def _is_kept_by_the_instructor(self) -> bool:
        """Returns whether the name is not yet taken, on a teaching computer that has a PIN.

        Everyone's work is on that computer, so being first to click a name proves nothing.
        """
        is_free = not self._locks.is_taken(self._trainee)
        return is_free and Pin(self._database.folder).is_set and self._is_on_a_teaching_computer

    def start(self) -> None:
        if pair := joining.namesake_of(self._database, self._trainee):
            self._ask_if_the_same(*pair)
        else:
            self._offer_a_class()

    def _ask_if_the_same(self, member: Trainee, other: Trainee) -> None:
        def same() -> None:
            self._trainee, self._earlier_practice = member, other
            self._open_the_name()

        def apart() -> None:
            joining.decline(self._database, member.id, other.id)
            self._offer_a_class()

        question = _(
            "Someone named {name} used this computer outside the class. The class has the "
            "same name on its list. If both are you, your earlier practice joins your class work."
        )
        words = paragraph(question.format(name=other.name))
        dialog = Dialog(self._window, _("Are both of these you?"), words, close=_("Cancel"))
        dialog.offer(_("No, two people"), "N", apart, Style.PLAIN)
        dialog.offer(_("Yes, both are me"), "Y", same).open()

    def _offer_a_class(self) -> None:
        database, trainee = self._database, self._trainee
        offered = classes_open_to(database, trainee)
        unasked = (e for e in offered if not joining.was_declined(database, e.id, trainee.id))
        if school_class := next(unasked, None):
            self.ask_to_join(school_class)
        else:
            self._open_the_name()

    def ask_to_join(self, school_class: SchoolClass) -> None:
        def stay_out() -> None:
            joining.decline(self._database, school_class.id, self._trainee.id)
            self._open_the_name()

        def join() -> None:
            joining.ask_to_join(self._database, school_class, self._trainee)
            self._open_the_name()

        words = _(
            "You are not on this class's list. If you ask to join, you can do its homework now, "
            "and the instructor sees your work."
        )
        title = _("Join the class {name}?").format(name=school_class.name)
        dialog = Dialog(self._window, title, paragraph(words), close=_("Cancel"))
        dialog.offer(_("No, thank you"), "N", stay_out, Style.PLAIN)
        dialog.offer(_("Ask to join"), "J", join).open()

    def _open_the_name(self) -> None:
        if self._locks.has_pin(self._trainee):
            self._ask_for_the_pin()
        elif self._is_kept_by_the_instructor:
            self.ask_for_the_code()
        elif not self._locks.is_taken(self._trainee) and self._trainee in self._classes.in_any():
            self.choose_a_pin()
        else:
            self._finish()

    def _ask_for_the_pin(self) -> None:
        field, problem = pin_field(_("PIN")), paragraph("", "wrong")

        def check() -> None:
            if self._locks.opens_with(self._trainee, field.text()):
                dialog.accept()
                self._finish()
            else:
                field.clear()
                problem.setText(_("That is not the PIN. Try again."))

        why = paragraph(_("Type your PIN."))
        dialog = Dialog(self._window, self._trainee.name, why, field, problem, close=_("Cancel"))
        dialog.offer(_("I forgot it"), "F2", self.ask_for_the_code, Style.PLAIN)
        dialog.offer(_("Go on"), "Enter", check, closes=False).open()
        field.setFocus()

    def ask_for_the_code(self) -> None:
        field, problem = LatinField(_("Personal code"), "", 30), paragraph("", "wrong")
        pin = Pin(self._database.folder)
        takes_instructors_pin = pin.is_set and self._is_on_a_teaching_computer

        def check() -> None:
            try:
                is_vouched_for = takes_instructors_pin and pin.opens_with(field.text())
                code = (
                    None
                    if is_vouched_for
                    else joining.checked_code(self._database, self._trainee, field.text())
                )
            except InputError as error:
                problem.setText(sentence(error))
                return
            dialog.accept()
            self.choose_a_pin(code, offers_code=False)

        why = _(
            "Type the personal code that your instructor gave you. It lets you choose a PIN, "
            "and brings your work from the hand-in folder to this computer."
        )
        title = _("Personal code of {name}").format(name=self._trainee.name)
        dialog = Dialog(self._window, title, paragraph(why), field, problem, close=_("Cancel"))
        dialog.offer(_("Go on"), "Enter", check, closes=False).open()
        field.setFocus()

    def choose_a_pin(self, code: PersonalCode | None = None, *, offers_code: bool = True) -> None:
        """Asks for a new PIN, and takes the name.

        `code` is kept only once the name is taken, or their work would lie open here.
        """

        def take(pin: str | None) -> None:
            with self._database.transaction():
                self._locks.take(self._trainee, pin)
                if code:
                    joining.keep_personal_code(self._database, self._trainee, code)

        def go_on() -> None:
            self._bring_their_work() if code else self._finish()

        def own_it() -> None:
            take(None)
            go_on()

        def use_the_code() -> None:
            dialog.reject()
            self.ask_for_the_code()

        why = _("Choose a PIN of 4 digits or more, so that nobody else here can open your work.")
        pin = NewPin()
        ids = Trainees(self._database).ids_of(self._trainee)
        is_sealed_here = any(each.label.member in ids for each in parcels.held(self._database))
        label = _("I have worked on another computer")
        if is_sealed_here:
            label = _("Open my earlier work with my personal code")
        link = Button(label, "F2", use_the_code, Style.LINK)
        title = _("A PIN for {name}").format(name=self._trainee.name)
        body = (paragraph(why), pin, row(link, STRETCH))
        dialog = Dialog(self._window, title, *body, close=_("Cancel"))
        link.setVisible(offers_code and any(each.member_with(ids) for each in self._classes.all()))
        if not self._is_on_a_teaching_computer:
            dialog.offer(_("This laptop is mine"), "F3", own_it, Style.PLAIN)
        pin.finish_with(dialog, take, go_on)

    @flow
    async def _bring_their_work(self) -> None:
        result = await in_background(
            self._window,
            _("Bringing your work"),
            self._database.folder,
            lambda own, report: Sync(own, now(), report, may_change_rules=False).with_own_folders(),
        )
        self._finish()
        has_work = self._trainee.id in trainees_with_work(self._database)
        if (result.missing or not result.done) and not has_work:
            words = _(
                "The hand-in folder is not there. Plug in the stick or connect the drive, "
                "and choose Hand in. Your work then comes to this computer."
            )
            tell(self._window, _("Your work is not here yet"), words)

    def _finish(self) -> None:
        trainee = self._trainee
        if self._earlier_practice:
            trainee = joining.take_earlier_practice(self._database, trainee, self._earlier_practice)
        if still_here := Trainees(self._database).with_any_id([trainee.id]):
            self._then(still_here)


def classes_open_to(database: Database, trainee: Trainee) -> list[SchoolClass]:
    """Returns the classes that they could ask to join, the latest first."""
    classes, ids = Classes(database), set(Trainees(database).ids_of(trainee))
    if classes.joined_by(trainee) or trainee in classes.instructors():
        return []
    return [
        each
        for each in reversed(classes.all())
        if not (classes.held_for(each).is_taught_here or each.member_with(ids))
        and ids.isdisjoint(each.turned_away)
    ]
