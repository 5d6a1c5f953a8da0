"""Type a number: a hand's value, or what a stack is worth."""

from functools import partial

from trainer.engine.money import plain_amount
from trainer.language import _
from trainer.training.questions.prompt import Prompt, TypeNumber
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.play.answers.amount_entry import AmountEntry
from trainer.ui.play.answers.amount_view import AmountView


class TypeNumberView(AmountView):
    def __init__(self, prompt: Prompt, ask: TypeNumber) -> None:
        super().__init__(prompt)
        entry = AmountEntry(ask.currency)
        entry.setMaximumWidth(200)
        if ask.likely:
            pad = [Button(n, "", partial(self.answered.emit, n), Look.PAD) for n in ask.likely]
        else:
            pad = [Button(key, "", partial(entry.type_key, key), Look.PAD) for key in "1234567890."]
            for button in pad:
                button.repeats = True
        entering = self._entering(
            entry, _("Confirm"), lambda: self.answered.emit(plain_amount(entry.cents))
        )
        options = row(*entering, *self._buttons(ask.options), STRETCH, gap=8)
        self._lay_out(self._words(row(*pad, STRETCH, gap=4), 2, options))
