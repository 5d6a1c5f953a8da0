"""Take, push or pay one wager."""

from trainer.engine.chips import Chips
from trainer.training.model.answers import Unpaid, WagerAction
from trainer.training.model.prompt import PayAmount, Prompt
from trainer.training.model.scene import Scene
from trainer.ui.felt.layout import Handling
from trainer.ui.kit.layout import STRETCH
from trainer.ui.play.answers.paying_view import PayingView
from trainer.ui.play.stage import Stage


class PayAmountView(PayingView):
    def __init__(self, prompt: Prompt, ask: PayAmount, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, Scene)
        self._ask = ask
        self._lay_out_over(*self._buttons(ask.options), STRETCH, *self._paying(ask.rack))
        self._refresh_entry()
        takes = any(option.answer is Unpaid.TAKE for option in ask.options)
        self.handling = Handling(wager=prompt.scene.spots[0].wager, rack=ask.rack, takes=takes)

    def _bet(self) -> Chips:
        return self._ask.sized_to

    def _act(self, action: WagerAction) -> None:
        self.answered.emit(action)
