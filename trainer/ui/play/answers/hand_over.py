"""Hand over chips for cash, for a larger chip, or for a leaving player's stacks."""

from msgspec.structs import replace

from trainer.engine.chip_work import cut_down
from trainer.engine.chips import Chip, Chips, by_colour
from trainer.language import _
from trainer.training.model.answers import WagerAction
from trainer.training.model.prompt import PayAmount, Prompt
from trainer.training.model.scene import Scene
from trainer.ui.felt.layout import Handling, OnStack, Touch
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH
from trainer.ui.play.answers.paying_view import PayingView
from trainer.ui.play.stage import Stage


class HandOverView(PayingView):
    def __init__(self, prompt: Prompt, ask: PayAmount, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, Scene)
        spot = prompt.scene.spots[0]
        self._uncut = [
            chip for chip, count in by_colour(spot.chips) if len(cut_down((chip,) * count)) > 1
        ]
        self._cut_down = Button(_("Cut down"), "D", lambda: self._prove(self._uncut[0]))
        self._cut_down.setToolTip(_("Cut down the highest colour that is still stacked"))
        entering = self._cutting(ask.rack, _("Hand over"))
        self._lay_out_over(*self._buttons(ask.options), self._cut_down, STRETCH, *entering)
        self._cut_down.setVisible(bool(self._uncut))
        self.handling = Handling(wager=spot.wager, rack=ask.rack)

    def _bet(self) -> Chips:
        return ()

    def _act(self, action: WagerAction) -> None:
        self.answered.emit(action)

    def _point(self, touch: Touch) -> None:
        if isinstance(touch, OnStack) and touch.chip in self._uncut:
            self._prove(touch.chip)

    def _prove(self, chip: Chip) -> None:
        self._uncut.remove(chip)
        self._cut_down.setEnabled(bool(self._uncut))
        handling = self._felt.handling
        self._felt.handle(replace(handling, proved=handling.proved | {chip}))
