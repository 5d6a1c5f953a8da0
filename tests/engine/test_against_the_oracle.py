from random import Random

import pytest

from tests import oracle
from tests.house import document, document_of, every_kind_of_house, reference
from trainer.engine.cards import DECK
from trainer.engine.settlement import settle
from trainer.engine.stakes import Stakes


def test_the_oracle_settles_every_row_of_the_reference():
    for row in reference("settlements.jsonl"):
        cards = row["player"].split(), row["dealer"].split()
        bets = {bet: oracle.cents(stake) for bet, stake in row["bets"].items()}
        main = oracle.cents(row["ante"]), oracle.cents(row["play"])
        settled = oracle.settle(document(row["rules"]), *cards, *main, bets)
        assert settled == {wager: oracle.cents(net) for wager, net in row["result"].items()}, row


# Few ranks and suits make ties and rare hands common.
POOLS = [
    DECK,
    [card for card in DECK if card[0] in "9TJQKA" and card[1] in "sd"],
    [card for card in DECK if card[0] in "A2345"],
    [card for card in DECK if card[0] in "QKA"],
    [card for card in DECK if card[0] in "89TJQKA" and card[1] == "d"],
]


def random_stakes(written, rng):
    ante, bets = rng.randint(1, 60) * 50, {}
    for bet, terms in written.get("bets", {}).items():
        if terms.get("staked", True) and rng.random() < 0.8:
            bets[bet] = ante if bet == "ante_bonus" else rng.randint(1, 200) * 25
    return Stakes(ante, rng.choice([0, *oracle.limits(written, "play", ante)]), bets)


@pytest.mark.parametrize("game", every_kind_of_house(40))
def test_the_engine_settles_as_the_oracle_does(game):
    rng, written = Random(1), document_of(game)
    for pool in POOLS * 30:
        cards, stakes = tuple(rng.sample(pool, 6)), random_stakes(written, rng)
        settled = settle(game, cards[:3], cards[3:], stakes)
        expected = oracle.settle(
            written, cards[:3], cards[3:], stakes.ante, stakes.play, stakes.bets
        )
        assert {wager.id: wager.net for wager in settled.wagers} == expected, (cards, stakes)
