"""The games' rules written again, as plainly as possible and with none of the engine.

A house is the document of its rule file, a card is its code, and money is in cents.
"""

from decimal import Decimal
from functools import cache
from itertools import combinations, product

from pokerkit import RhodeIslandHoldemHand, StandardHighHand

VALUES = {"A": (1, 11), **dict.fromkeys("TJQK", (10,)), **{str(n): (n,) for n in range(2, 10)}}
NATURAL = 22


def worth(cards):
    """Of exactly these two or three blackjack cards; 0 if they are past 21."""
    totals = [sum(values) for values in product(*(VALUES[card[0]] for card in cards))]
    best = max((total for total in totals if total <= 21), default=0)
    return NATURAL if best == 21 and len(cards) == 2 else best


def blackjack_value(cards):
    return max(worth(some) for size in (2, 3) for some in combinations(cards, size))


def best_positions(cards):
    every = [places for size in (2, 3) for places in combinations(range(3), size)]
    return [p for p in every if worth([cards[n] for n in p]) == blackjack_value(cards)]


_ranked = cache(RhodeIslandHoldemHand)


def poker_hand(cards):
    """pokerkit's ranking of three cards."""
    return _ranked("".join(sorted(cards)))


def worth_playing_at_poker(cards):
    return poker_hand(cards) >= poker_hand(["Qs", "6h", "4d"])


def cents(amount):
    return int(Decimal(str(amount)) * 100)


def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def poker_kind(cards):
    return poker_hand(cards).entry.label.name.lower().replace("one_", "")


def kind(house, cards):
    if house["game"] == "poker":
        return poker_kind(cards)
    return "natural" if blackjack_value(cards) == NATURAL else str(blackjack_value(cards))


def standing(house, cards):
    """The greater wins."""
    if house["game"] == "blackjack":
        return blackjack_value(cards)
    if house["showdown"]["compare"] == "all_cards":
        return poker_hand(cards).entry.index
    order = ["high_card", "pair", "flush", "straight", "three_of_a_kind", "straight_flush"]
    ranks = sorted(map(rank, cards))
    top = ranks[1] if poker_kind(cards) == "pair" else 3 if ranks == [2, 3, 14] else ranks[2]
    return order.index(poker_kind(cards)), top


def qualifies(house, dealer):
    needed = house["dealer"]["qualifies"]
    if house["game"] == "blackjack":
        return blackjack_value(dealer) >= needed
    return poker_kind(dealer) != "high_card" or max(map(rank, dealer)) >= rank(needed)


def showdown(house, player, dealer):
    """What the Ante and the Play each win, for 1 staked."""
    if house["game"] == "blackjack" and blackjack_value(player) == NATURAL:
        both = qualifies(house, dealer) or house["natural"]["unqualified"] == "both_win"
        return (1, 1) if both else (1, 0)
    if not qualifies(house, dealer):
        return (1, 0) if house["dealer"]["unqualified"] == "ante_wins" else (0, 0)
    if standing(house, player) == standing(house, dealer):
        return (1, 1) if house.get("showdown", {}).get("ties") == "player" else (0, 0)
    return (1, 1) if standing(house, player) > standing(house, dealer) else (-1, -1)


def best_five(six):
    return StandardHighHand.from_game("".join(six))


def lines_reached(bet, player, dealer):
    """The best first, then each that it is paid as if the house does not list it."""
    if bet == "ace_plus":
        aces, tens = (sum(card[0] in ranks for card in player) for ranks in ("A", "TJQK"))
        by_aces = [
            [],
            [["ace"], ["ace_ten"], ["ace_two_tens"]][min(tens, 2)],
            ["two_aces_ten"] if tens else ["two_aces"],
            ["three_aces"],
        ]
        return by_aces[aces]
    if bet == "prime":
        three, six = ({card[1] in "hd" for card in cards} for cards in (player, player + dealer))
        return ["six_same_colour"] * (len(six) == 1) + ["three_same_colour"] * (len(three) == 1)
    if bet == "six_card":
        five = best_five(player + dealer)
        name = five.entry.label.name.lower()
        royal = name == "straight_flush" and {c.rank.value for c in five.cards} == set("TJQKA")
        return ["royal_flush"] * royal + [name]
    name = poker_kind(player)
    royal = name == "straight_flush" and {card[0] for card in player} == set("QKA")
    return ["mini_royal"] * royal + [name]


def side_bet(house, bet, stake, player, dealer):
    terms = house["bets"][bet]
    for line in lines_reached(bet, player, dealer):
        if line in terms["pays"]:
            won = stake * terms["pays"][line]
            return min(won, cents(terms["max_pay"])) if "max_pay" in terms else won
    return -stake


def lost_on_a_fold(house, wager):
    return wager == "ante" or house["bets"][wager].get("on_fold", "forfeit") == "forfeit"


def limits(house, wager, ante):
    table = house["table"]
    if wager == "play":
        raises = house.get("play", {}).get("limit") == "table_max"
        return ante, max(ante, cents(table["max"])) if raises else ante
    terms = house.get("bets", {}).get(wager, {})
    return tuple(cents(terms.get(limit, table[limit])) for limit in ("min", "max"))


def settle(house, player, dealer, ante, play, bets):
    """The player's gain on each wager. A free bonus is there only when it pays."""
    void = house["dealer"]["unqualified"] == "redeal" and not qualifies(house, dealer)
    folded = ante and not play and not void
    result = {}
    if ante and (void or folded):
        result["ante"] = -ante if folded else 0
    elif ante:
        on_ante, on_play = showdown(house, player, dealer)
        result = {"ante": ante * on_ante, "play": play * on_play}
    for bet, terms in house.get("bets", {}).items():
        if bet in bets and folded and lost_on_a_fold(house, bet):
            result[bet] = -bets[bet]
        elif bet in bets:
            result[bet] = side_bet(house, bet, bets[bet], player, dealer)
        elif terms.get("staked") is False and "play" in result:
            won = side_bet(house, bet, ante, player, dealer)
            result |= {bet: won} if won > 0 else {}
    return result
