"""Pick cards on the felt, then confirm."""

from trainer.language import _
from trainer.training.model.answers import PickedCards
from trainer.training.model.prompt import PickCards, Prompt
from trainer.training.model.scene import Scene
from trainer.ui.felt.layout import Handling, OnCard
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.stage import Stage


class PickCardsView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PickCards, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, Scene)
        assert prompt.scene.player
        self._ask, self._cards = ask, prompt.scene.player.cards
        self._picked = frozenset[int]()
        self._confirm = Button(_("Confirm"), "Enter", self._submit, Look.GOLD)
        self._confirm.setMinimumWidth(170)
        self._clear = Button(_("Clear"), "Backspace", lambda: self._pick(frozenset()))
        self._lay_out_over(self._confirm, self._clear, STRETCH)
        self._felt.touched.connect(self._toggle)
        self.handling = Handling(picked=self._picked)
        self._refresh()

    def _toggle(self, touch: OnCard) -> None:
        if self.isVisible():  # a replaced view lingers until the event loop deletes it
            self._pick(self._picked ^ {touch.index})

    def _pick(self, picked: frozenset[int]) -> None:
        self._picked = picked
        self._felt.handle(Handling(picked=picked))
        self._refresh()

    def _refresh(self) -> None:
        self._confirm.setEnabled(len(self._picked) >= self._ask.fewest)
        self._clear.setEnabled(bool(self._picked))

    def _submit(self) -> None:
        self.answered.emit(PickedCards.of(filter(None, (self._cards[n] for n in self._picked))))
