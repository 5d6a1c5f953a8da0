"""The name, the limits and the bets on the layout."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.bets.side_bet import SideBet
from trainer.engine.rules.documents import LONGEST_CURRENCY, LONGEST_NAME
from trainer.language import _
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.form import Form, question
from trainer.ui.features.rules.seat_layout import SeatLayout
from trainer.ui.kit.layout import STRETCH, column, row


class TableStep(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        bets = [bet for bet in SIDE_BETS.values() if bet.game == draft.base.game]
        self.setLayout(
            column(
                self.captioned("name", longest=LONGEST_NAME),
                row(
                    (self.captioned("table.min"), 2),
                    (self.captioned("table.max"), 2),
                    (self.captioned("table.currency", "$", LONGEST_CURRENCY), 1),
                ),
                question(_("Tick the bets that your table has.")),
                (SeatLayout(bets, draft.bets, self._offer), 100),
                STRETCH,
            )
        )

    def _offer(self, bet: SideBet, offered: bool) -> None:
        self.draft.offer(bet, offered)
        self.changed()
