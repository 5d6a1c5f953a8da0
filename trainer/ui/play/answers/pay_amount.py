"""Take, push or pay one wager."""

from trainer.training.questions.answers import Paid
from trainer.training.questions.prompt import PayAmount, Prompt
from trainer.ui.play.answers.amount_view import AmountView


class PayAmountView(AmountView):
    def __init__(self, prompt: Prompt, ask: PayAmount) -> None:
        super().__init__(prompt)
        self._lay_out_with_rack(
            ask.rack, self._buttons(ask.options), lambda cents: self.answered.emit(Paid(cents))
        )
