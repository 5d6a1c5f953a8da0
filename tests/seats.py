"""The reference's settlements, as values."""

from tests import oracle
from trainer.engine.cards import parse_cards
from trainer.engine.stakes import Stakes


def seat_of(row):
    """The arguments of `settle`, after the game."""
    stakes = Stakes(
        oracle.cents(row["ante"]),
        oracle.cents(row["play"]),
        {bet: oracle.cents(stake) for bet, stake in row["bets"].items()},
    )
    others = tuple(map(parse_cards, row.get("others", ())))
    meter = row.get("meter") and oracle.cents(row["meter"])
    return parse_cards(row["player"]), parse_cards(row["dealer"]), stakes, others, meter


def result_of(row):
    return {wager: oracle.cents(net) for wager, net in row["result"].items()}


def nets_of(settlement, stakes):
    return {wager.id: wager.net for wager in settlement.wagers if wager.net or stakes.on(wager.id)}
