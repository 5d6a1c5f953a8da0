"""Envy, which is paid after the last seat."""

from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.settlement import settle_round
from trainer.engine.stakes import ENVY, shares_in_envy
from trainer.training.dealing.table import Closed, Table
from trainer.training.questions.question import Question


def envy_questions(game: Game, table: Table) -> list[tuple[int, Question]]:
    """If any hand earns envy, a question for each seat in the progressive, with its number."""
    if any(seat.closed is None for seat in table.seats):  # play was stopped
        return []
    seats = [
        s
        for s in table.seats
        if s.closed is Closed.DONE and shares_in_envy(game, table.dealer, s.stakes)
    ]
    settlements = settle_round(game, [(seat.cards, seat.stakes) for seat in seats], table.dealer)
    if not any(settlement.wager(ENVY) for settlement in settlements):
        return []
    return [
        (
            seat.number,
            Question(
                "payout",
                seat.cards,
                table.dealer,
                HAND_SIZE,
                seat.stakes,
                ENVY,
                called=True,
                others=tuple(hand.cards for hand in settlement.others),
            ),
        )
        for seat, settlement in zip(seats, settlements, strict=True)
    ]
