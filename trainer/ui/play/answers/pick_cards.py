"""Pick cards on the felt, then confirm."""

from trainer.language import _
from trainer.training.questions.answers import PickedCards
from trainer.training.questions.prompt import PickCards, Prompt
from trainer.ui.felt.card_view import Emphasis
from trainer.ui.felt.hand_view import HandView
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.play.answers.answer_view import AnswerView


class PickCardsView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PickCards, hand: HandView) -> None:
        super().__init__(prompt)
        self._ask, self._hand = ask, hand
        self._picked: set[int] = set()
        self._confirm = Button(_("Confirm"), "Enter", self._submit, Look.GOLD)
        self._confirm.setMinimumWidth(170)
        self._clear = Button(_("Clear"), "Backspace", lambda: self._pick(set()))
        self._lay_out(self._words(row(self._confirm, self._clear, STRETCH, gap=8)))
        hand.let_pick(True)
        hand.card_clicked.connect(self._toggle)
        self._pick(set())

    def _toggle(self, index: int) -> None:
        if self.isVisible():  # a replaced view lingers until the event loop deletes it
            self._pick(self._picked ^ {index})

    def _pick(self, picked: set[int]) -> None:
        self._picked = picked
        for index, view in enumerate(self._hand.cards):
            view.show_card(view.card, Emphasis.RAISED if index in picked else Emphasis.NONE)
        self._confirm.setEnabled(len(picked) >= self._ask.fewest)
        self._clear.setEnabled(bool(picked))

    def _submit(self) -> None:
        self.answered.emit(
            PickedCards.of(filter(None, (self._hand.cards[n].card for n in self._picked)))
        )
