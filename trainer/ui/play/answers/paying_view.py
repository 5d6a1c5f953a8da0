"""What the answers that handle chips on the felt share."""

from msgspec.structs import replace

from trainer.engine.chips import Chips
from trainer.language import _, pgettext
from trainer.training.model.answers import CutChips, Paid, Unpaid, WagerAction
from trainer.training.model.prompt import Prompt, Rack
from trainer.ui.felt.layout import OnPile, OnTube, OnWager, Touch
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import Item
from trainer.ui.play.answers.amount_entry import AmountEntry
from trainer.ui.play.answers.amount_view import AmountView
from trainer.ui.play.stage import Stage


class PayingView(AmountView):
    def __init__(self, prompt: Prompt, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._size_in: Button | None = None
        stage.felt.touched.connect(self._touched)
        stage.felt.taken.connect(self._taken)

    def _act(self, action: WagerAction) -> None:
        raise NotImplementedError

    def _bet(self) -> Chips:
        """What sizing in matches."""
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
        if not self.isVisible():  # a replaced view lingers until the event loop deletes it
            return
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
        """At a seat or a wager, where there is a choice of them."""

    def _take(self, bet: OnWager) -> None:
        self._act(Unpaid.TAKE)
