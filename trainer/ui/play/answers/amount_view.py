"""What the answers that take an amount share."""

from functools import partial

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import sentence
from trainer.ui.kit.layout import Item
from trainer.ui.play.answers.amount_entry import AmountEntry
from trainer.ui.play.answers.answer_view import AnswerView


class AmountView(AnswerView):
    _entry: AmountEntry | None = None

    def type_key(self, name: str) -> bool:
        return self._entry is not None and self._entry.type_key(name)

    def _entering(self, entry: AmountEntry, label: str, confirm: Action) -> tuple[Item, ...]:
        self._entry = entry
        self._confirm = Button(
            label, "Enter", partial(self._confirm_or_explain, confirm), Look.GOLD
        )
        undo = Button(_("Undo"), "Backspace", entry.undo)
        undo.repeats = True
        entry.changed.connect(self._refresh_entry)
        self._confirm.setEnabled(False)
        return (entry, 3), undo, self._confirm

    def _confirm_or_explain(self, confirm: Action) -> None:
        try:
            _cents = self._entry and self._entry.cents
        except InputError as error:
            self._hint.setText(sentence(error))
        else:
            confirm()

    def _can_confirm(self) -> bool:
        return self._entry is not None and bool(self._entry.cut or self._entry.typed.strip("0.,"))

    def _refresh_entry(self) -> None:
        self._confirm.setEnabled(self._can_confirm())
