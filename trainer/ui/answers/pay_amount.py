"""Take, push or pay one wager."""

from trainer.training.paying import pay
from trainer.training.prompt import PayAmount, Prompt
from trainer.ui.answers.answer_view import AnswerView


class PayAmountView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PayAmount) -> None:
        super().__init__(prompt)
        self._lay_out_with_rack(
            ask.rack, self._buttons(ask.options), lambda cents: self.answered.emit(pay(cents))
        )
