from random import Random

import pytest

from tests import oracle
from tests.house import document, document_of, every_kind_of_house, reference
from tests.seats import nets_of, result_of, seat_of
from trainer.engine.cards import DECK, parse_cards
from trainer.engine.settlement import settle
from trainer.engine.stakes import Stakes


@pytest.mark.slow
def test_the_oracle_settles_every_row_of_the_reference():
    for row in reference("settlements.jsonl"):
        player, dealer, stakes, *more = seat_of(row)
        settled = oracle.settle(
            document(row["rules"]), player, dealer, stakes.ante, stakes.play, stakes.bets, *more
        )
        assert settled == result_of(row), row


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
            fixed = {"ante_bonus": ante, "progressive": oracle.cents(terms.get("stake", 0))}
            bets[bet] = fixed.get(bet) or rng.randint(1, 200) * 25
    return Stakes(ante, rng.choice([0, *oracle.limits(written, "play", ante)]), bets)


@pytest.mark.slow
@pytest.mark.parametrize("game", every_kind_of_house(40))
def test_the_engine_settles_as_the_oracle_does(game):
    rng, written = Random(1), document_of(game)
    for pool in POOLS * 30:
        cards, stakes = tuple(rng.sample(pool, 6)), random_stakes(written, rng)
        royals = [tuple(parse_cards(f"Q{suit} K{suit} A{suit}")) for suit in rng.sample("shdc", 2)]
        others = [hand for hand in royals if not set(hand) & set(cards)]
        settled = settle(game, cards[:3], cards[3:], stakes, others)
        expected = oracle.settle(
            written, cards[:3], cards[3:], stakes.ante, stakes.play, stakes.bets, others
        )
        assert nets_of(settled, stakes) == expected, (cards, stakes)
