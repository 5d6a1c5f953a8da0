from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations
from math import comb, prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import StandardHighHand

from tests import oracle
from tests.house import house
from trainer.engine.bets import SIDE_BETS
from trainer.engine.bets.six_card import SIX_CARD_HANDS
from trainer.engine.blackjack.hands import best_selections
from trainer.engine.cards import CARD_OF, DECK, RANKS, SUITS, parse_cards
from trainer.engine.errors import InputError
from trainer.engine.games import words_for
from trainer.engine.money import parse_amount
from trainer.engine.poker.five_cards import best_five, best_kind

ALL_HANDS = list(combinations(DECK, 3))
POKER, BLACKJACK = house("poker"), house("blackjack")


def test_poker_hands_fall_into_the_known_classes():
    hands = [POKER.hand(cards) for cards in ALL_HANDS]
    assert Counter(hand.kind for hand in hands) == {
        "straight_flush": 48,
        "three_of_a_kind": 52,
        "straight": 720,
        "flush": 1096,
        "pair": 3744,
        "high_card": 16440,
    }
    assert len({hand.strength for hand in hands}) == 741
    assert sum(map(POKER.qualifies, hands)) == 15380


def test_every_poker_hand_ranks_as_pokerkit_ranks_it():
    pairs = {(POKER.hand(c).strength, oracle.poker_hand(c).entry.index) for c in ALL_HANDS}
    assert [theirs for _, theirs in sorted(pairs)] == list(range(741))


def test_blackjack_hands_have_the_known_values():
    counts = Counter(BLACKJACK.hand(cards).kind for cards in ALL_HANDS)
    assert [counts[kind] for kind in [*map(str, range(6, 22)), "natural"]] == [
        *(4, 24, 48, 92, 136, 200, 268, 356, 536, 788, 1156, 2016, 2680, 3336, 6304, 1532, 2624)
    ]


def test_every_best_selection_is_found():
    for ranks in combinations_with_replacement(RANKS, 3):
        cards = tuple(CARD_OF[pair] for pair in zip(ranks, "shd", strict=True))
        assert list(best_selections(cards)) == oracle.best_positions(cards)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("9c 9d 5h", "9 + 9 = 18. All three cards would make 23"),
        ("As 9d 5h", "A (11) + 9 = 20. With all three cards, the ace would count 1"),
        ("As Ad 9h", "A (11) + A (1) + 9 = 21"),
        ("As Ad Kh", "A (11) + K = 21. An ace with a 10, J, Q or K is a natural"),
        ("7s 7d 7h", "not a natural"),
    ],
)
def test_a_blackjack_hand_is_explained_truly(cards, words):
    assert words in words_for(BLACKJACK).explain_hand(BLACKJACK.hand(parse_cards(cards)))


@given(st.sampled_from(ALL_HANDS), st.permutations(SUITS))
def test_card_order_and_swapping_suits_change_nothing(cards, suits):
    swapped = [CARD_OF[card.rank, suits[SUITS.index(card.suit)]] for card in cards]
    for game in (POKER, BLACKJACK, house("poker-home")):
        for order in permutations(swapped):
            assert game.hand(order).strength == game.hand(cards).strength
        if game is not BLACKJACK:
            assert game.situation(tuple(swapped), None) == game.situation(cards, None)


@pytest.mark.slow
def test_the_best_five_of_six_agree_with_pokerkit():
    rng = Random(6)
    narrow = [card for card in DECK if card[0] in "A2345TJQK" and card.suit in "sh"]
    matched = [card for card in DECK if card[0] in "A234"]
    seen = set()
    for pool in [DECK, narrow, narrow, narrow, matched] * 400:
        six = tuple(rng.sample(pool, 6))
        kind, five = best_five(six)
        label = StandardHighHand.from_game("".join(six)).entry.label
        assert kind.replace("royal", "straight") == label.name.lower().replace("one_", "")
        assert StandardHighHand("".join(five)) == oracle.best_five(six)
        assert best_kind(six) == kind
        seen.add(kind)
    assert len(seen) == 10


@pytest.mark.slow
def test_the_six_card_counts_follow_from_the_deck():
    """By ranks alone first; then hands with five or six of a suit are moved to their class."""
    counts = Counter()

    def by_ranks(ranks):
        spread = (CARD_OF[rank, SUITS[n % 4]] for n, rank in enumerate(sorted(ranks)))
        return best_five(tuple(spread))[0]

    for ranks in combinations_with_replacement(RANKS, 6):
        if ways := prod(comb(4, n) for n in Counter(ranks).values()):
            counts[by_ranks(ranks)] += ways
    spades = [CARD_OF[rank, "s"] for rank in RANKS]
    suited = [(six, 4) for six in combinations(spades, 6)]
    suited += [((*five, CARD_OF[r, "h"]), 12) for five in combinations(spades, 5) for r in RANKS]
    for six, ways in suited:
        counts[by_ranks([card.rank for card in six])] -= ways
        counts[best_five(six)[0]] += ways
    assert counts.total() == 20_358_520
    counts.update(jackpot_super_royal=1, super_royal=3, royal_flush=-4)  # 9 to ace, in four suits
    assert {line: counts[line] for line in SIX_CARD_HANDS} == SIX_CARD_HANDS
    assert list(SIX_CARD_HANDS.values()) == [1, 3, 184, 1656, 14664, 165984, 205792, 361620, 732160]


@pytest.mark.parametrize("typed", ["Th 6d As", "10h,6D, as", "10H 6♦ A♠", "10♥\ufe0f 6d aS"])
def test_cards_can_be_typed_in_several_ways(typed):
    assert parse_cards(typed) == ("Th", "6d", "As")


@pytest.mark.parametrize(
    "typed", ["", ".", "-5", "1,5000", "1,2,3", "1.005", "nan", "1e3", "²", "9" * 5000]
)
def test_what_is_not_an_amount_is_refused(typed):
    with pytest.raises(InputError):
        parse_amount(typed)


@pytest.mark.parametrize("bet", SIDE_BETS.values(), ids=SIDE_BETS)
def test_each_side_bet_counts_and_deals_its_own_lines(bet):
    game, rng = house(bet.game), Random(1)
    chances = bet.chances(game)
    assert all(chances[line] > 0 for line in bet.lines)
    if not bet.sees_dealer:
        counts = Counter(bet.line(game.hand(cards), (), "s") for cards in ALL_HANDS)
        assert {line: chances[line] * 22100 for line in bet.lines} == {
            line: counts[line] for line in bet.lines
        }
    for line in [*bet.lines, None] * 20:
        cards = bet.example(game, line, rng, "s")
        assert bet.listed_as(bet.line(game.hand(cards[:3]), cards[3:], "s"), [line]) == line
        assert line or bet.line(game.hand(cards[:3]), cards[3:]) is None


@pytest.mark.parametrize(
    ("six", "name"),
    [
        ("Ah 2d 3c 4s 5d 6h", "Straight (6-5-4-3-2)"),
        ("Ah 2h 3h 4h 5h 6h", "Straight flush (6-5-4-3-2)"),
        ("Ah 2d 3c 4s 5d Kh", "Straight (5-4-3-2-A)"),
        ("2h 2d 2c Ks Kd Kh", "Full house (K-K-K-2-2)"),
        ("3h 3d 3c As Ad 9h", "Full house (3-3-3-A-A)"),
        ("2h 2d 9c 9s Kd Kh", "Two pair (K-K-9-9-2)"),
    ],
)
def test_the_best_five_are_named_in_order(six, name):
    cards = parse_cards(six)
    assert SIDE_BETS["six_card"].describe(POKER.hand(cards[:3]), cards[3:]) == name


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("7,50", 750),
        ("7,5", 750),
        ("7,500", 750_000),
        ("1.250,50", 125_050),
        ("1.000.000", 10**8),
        ("0.500", 50),
        ("7.50", 750),
        ("£5", 500),
        ("5 €", 500),
    ],
)
def test_commas_and_points_read_as_people_mean_them(typed, cents):
    assert parse_amount(typed) == cents


@pytest.mark.parametrize(
    ("typed", "readings"), [("1.000", "1 or 1000"), ("12.500", "12.5 or 12500")]
)
def test_a_point_before_three_digits_is_refused_with_both_readings(typed, readings):
    with pytest.raises(InputError, match=readings):
        parse_amount(typed)
