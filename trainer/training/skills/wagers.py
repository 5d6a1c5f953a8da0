"""Everything that can happen to a wager under a house's rules, and how to deal each case."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards
from trainer.engine.game import HAND_SIZE, Game, Hand, Outcome, Standing
from trainer.engine.rules.house import BetRules
from trainer.engine.settlement import Settlement
from trainer.engine.stakes import ANTE, PLAY, Stakes, wager_title
from trainer.engine.words import capitalised
from trainer.training.dealing.hands import deal_hand, find_hand, live_dealer
from trainer.training.skills.showdowns import (
    deal_showdown,
    plain_showdowns,
    sample_player,
    showdown_topic_of,
)
from trainer.training.skills.topic import ShowdownTopic
from trainer.training.skills.topics import topics_of
from trainer.training.study.placard import bet_notes, pay_text

Hands = tuple[Cards, Cards]
_TRIES = 12
_DONE = {Outcome.WIN: "is paid even money", Outcome.PUSH: "pushes", Outcome.LOSE: "is taken"}


class WagerCase(Struct, frozen=True):
    id: str
    wager: str
    title: str
    lesson: str
    outcome: Outcome  # an unstaked bonus that is not due counts as lost
    deal: Callable[[Random], Hands]
    folds: bool = False
    at_maximum: bool = False
    depends_on: str = ""


def wager_cases(game: Game) -> Iterator[WagerCase]:
    yield from _main_cases(game)
    for terms in game.rules.bets:
        yield from _side_cases(game, terms)


def case_of(game: Game, settlement: Settlement, stakes: Stakes, wager_id: str) -> str:
    """The case that a settled wager best shows."""
    terms, wager = game.rules.bet(wager_id), settlement.wager(wager_id)
    if terms is None:
        if settlement.folded:
            return f"{ANTE}-fold"
        hands = settlement.player, settlement.dealer
        return f"{wager_id}-{showdown_topic_of(game, _paid_showdowns(game), *hands).id}"
    bet = SIDE_BETS[wager_id]
    if settlement.folded and bet.paying_line(
        terms, bet.line(settlement.player, settlement.dealer.cards)
    ):
        return f"{wager_id}-fold"
    if wager is None or not wager.line:
        return f"{wager_id}-loses"
    if wager.net < wager.stake * wager.pays:
        return f"{wager_id}-capped" if _cap_is_reached(game, terms) else f"{wager_id}-{wager.line}"
    trap = _traps(game, terms).get(settlement.standing) if stakes.ante else None
    return f"{wager_id}-{trap[0] if trap else wager.line}"


def _paid_showdowns(game: Game) -> tuple[ShowdownTopic, ...]:
    return (
        *plain_showdowns(game),
        *(topic for topic in topics_of(game).showdown_topics if topic.own_pay_rule),
    )


def _main_cases(game: Game) -> Iterator[WagerCase]:
    for topic in _paid_showdowns(game):
        result = game.result(sample_player(game, topic), topic.standing)
        outcomes = {ANTE: result.ante} if result.void else {ANTE: result.ante, PLAY: result.play}
        for wager, outcome in outcomes.items():
            title = wager_title(wager)
            yield WagerCase(
                f"{wager}-{topic.id}",
                wager,
                f"{title}: {topic.title[0].lower()}{topic.title[1:]}",
                f"{topic.lesson} So the {title} {_DONE[outcome]}.",
                outcome,
                partial(_showdown_hands, game, topic),
            )
    lesson = "A player who folds loses the Ante, whatever the dealer turns out to hold."
    deal = partial(_folded_hands, game)
    yield WagerCase(f"{ANTE}-fold", ANTE, "Ante: a fold", lesson, Outcome.LOSE, deal, folds=True)


def _showdown_hands(game: Game, topic: ShowdownTopic, rng: Random) -> Hands:
    player, dealer = deal_showdown(game, topic, rng)
    return player.cards, dealer.cards


def _folded_hands(game: Game, rng: Random) -> Hands:
    player = deal_hand(game, rng, lambda hand: not game.qualifies(hand)).cards
    return player, live_dealer(game, rng, player)


def _traps(game: Game, terms: BetRules) -> dict[Standing, tuple[str, str]]:
    """The showdowns that tempt a dealer not to pay a bet on the player's own cards."""
    if SIDE_BETS[terms.id].sees_dealer:
        return {}
    traps = {}
    if _beatable_lines(game, terms):
        traps[Standing.DEALER_HIGHER] = ("on-loss", "on a losing hand")
    if terms.staked or not game.redeals:
        traps[Standing.DEALER_MISSES] = ("on-miss", "when the dealer does not qualify")
    return traps


def _beatable_lines(game: Game, terms: BetRules) -> list[str]:
    bet = SIDE_BETS[terms.id]
    return [line for line, _ in terms.pays if line not in bet.unbeatable_lines]


def _cap_is_reached(game: Game, terms: BetRules) -> bool:
    limits = game.rules.limits if SIDE_BETS[terms.id].rides_on_ante else terms.limits
    return (
        terms.max_pay is not None and limits.high * max(dict(terms.pays).values()) > terms.max_pay
    )


def _side_cases(game: Game, terms: BetRules) -> Iterator[WagerCase]:
    bet, pays = SIDE_BETS[terms.id], dict(terms.pays)
    decided_by = f"The {bet.title} looks at {bet.looks_at}."

    def case(
        name: str,
        title: str,
        lesson: str,
        lines: list[str],
        standing: Standing = Standing.PLAYER_HIGHER,
    ) -> WagerCase:
        deal = partial(_side_hands, game, terms, lines, standing)
        paid = str([(line, pays.get(line)) for line in lines])
        return WagerCase(
            f"{bet.id}-{name}",
            bet.id,
            f"{bet.title}: {title}",
            lesson,
            Outcome.WIN,
            deal,
            depends_on=paid,
        )

    for line, pay in reversed(terms.pays):
        words = bet.lines[line]
        yield case(line, words.lower(), f"{decided_by} {words} pays {pay_text(pay)}.", [line])
    unpaid = [line for line in bet.lines if not bet.paying_line(terms, line)]
    fate = "the bet is taken" if terms.staked else "nothing is due"
    lesson = f"{decided_by} If they are on no line of its pay table, {fate}."
    yield replace(case("loses", "no win", lesson, [*unpaid, ""]), outcome=Outcome.LOSE)
    if unpaid:
        words = bet.lines[unpaid[0]]
        lesson = f"{decided_by} {words} is not on its pay table, so {fate}."
        nearly = case("nearly", f"{words.lower()} does not pay", lesson, unpaid[:1])
        yield replace(nearly, outcome=Outcome.LOSE)
    for standing, (name, title) in _traps(game, terms).items():
        lines = _beatable_lines(game, terms) if standing is Standing.DEALER_HIGHER else list(pays)
        yield case(name, title, f"{decided_by} It is paid even {title}.", lines[-3:], standing)
    fate = (
        "A fold loses it, even with a paying hand."
        if terms.forfeit_on_fold
        else "It is still settled after a fold."
    )
    folded = case("fold", "after a fold", f"{decided_by} {fate}", list(pays)[-1:])
    yield replace(
        folded, folds=True, outcome=Outcome.LOSE if terms.forfeit_on_fold else Outcome.WIN
    )
    if _cap_is_reached(game, terms):
        lesson = capitalised(
            f"work out the pay, then check the cap. {bet_notes(game.rules, terms)[-1]}"
        )
        yield replace(
            case("capped", "at the cap", lesson, [max(pays, key=pays.__getitem__)]), at_maximum=True
        )


def _side_hands(
    game: Game, terms: BetRules, lines: list[str], standing: Standing, rng: Random
) -> Hands:
    """Cards on one of the lines ("" for none), standing so if any dealer's hand allows it."""
    bet = SIDE_BETS[terms.id]
    for line in rng.choices(lines, k=_TRIES):
        cards = bet.example(game, line or None, rng)
        player, dealer = cards[:HAND_SIZE], cards[HAND_SIZE:]
        if not dealer:
            found = find_hand(
                game, rng, partial(_stands, game, game.hand(player), standing), player
            )
            dealer = found.cards if found else ()
        if dealer and (
            standing is Standing.DEALER_MISSES or not game.voids_round(game.hand(dealer))
        ):
            return player, dealer
    return player, dealer or live_dealer(game, rng, player)


def _stands(game: Game, player: Hand, standing: Standing, dealer: Hand) -> bool:
    return game.standing(player, dealer) is standing
