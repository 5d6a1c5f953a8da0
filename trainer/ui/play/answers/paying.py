"""The answers that handle chips on the felt: settling a bet, and handing chips over."""

from msgspec.structs import replace

from trainer.engine.chip_work import cut_down
from trainer.engine.chips import Chip, Chips, by_colour
from trainer.language import _, pgettext
from trainer.training.model.answers import CutChips, Paid, Unpaid, WagerAction
from trainer.training.model.prompt import PayAmount, Prompt, Rack
from trainer.training.model.scene import Scene
from trainer.ui.felt.layout import Handling, OnPile, OnStack, OnTube, OnWager, Touch
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Item
from trainer.ui.play.answers.amount_entry import AmountEntry, AmountView
from trainer.ui.play.stage import Stage


class PayingView(AmountView):
    def __init__(self, prompt: Prompt, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._size_in: Button | None = None
        self._follow_touches(self._touched)
        stage.felt.taken.connect(self._taken)

    def _act(self, action: WagerAction) -> None:
        raise NotImplementedError

    def _bet(self) -> Chips:
        """Returns the chips that sizing in matches."""
        raise NotImplementedError

    def _paying(self, rack: Rack) -> tuple[Item, ...]:
        # Translators: to pay by matching the bet's chips.
        self._size_in = Button(_("Size in"), "Z", self._match_the_bet)
        self._size_in.setToolTip(_("Match the bet, colour for colour"))
        self._size_in.repeats = True
        return self._size_in, *self._cutting(rack, pgettext("to pay a bet", "Pay"))

    def _match_the_bet(self) -> None:
        if self._entry:
            self._entry.add(self._bet())

    def _cutting(self, rack: Rack, confirm: str) -> tuple[Item, ...]:
        entry = AmountEntry(rack.currency, widest=170, shows_total=rack.shows_total)
        entry.changed.connect(
            lambda: self._felt.handle(replace(self._felt.handling, cut=entry.cut))
        )
        return self._entering(entry, confirm, lambda: self._act(self._pay()))

    def _pay(self) -> Paid | CutChips:
        assert self._entry is not None
        return CutChips(self._entry.cut) if self._entry.cut else Paid(self._entry.cents)

    def _refresh_entry(self) -> None:
        super()._refresh_entry()
        if self._size_in:
            self._size_in.setEnabled(bool(self._bet()))

    def _touched(self, touch: Touch) -> None:
        if isinstance(touch, OnTube) and self._entry:
            self._entry.add((touch.chip,) * touch.count)
        elif isinstance(touch, OnPile) and self._entry:
            self._entry.take_back(touch.chips)
        else:
            self._point(touch)

    def _taken(self, bet: OnWager) -> None:
        if self.isVisible():
            self._take(bet)

    def _point(self, touch: Touch) -> None:
        """Handles a touch on anything but the tray or a cut pile. By default it does nothing."""

    def _take(self, bet: OnWager) -> None:
        self._act(Unpaid.TAKE)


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
