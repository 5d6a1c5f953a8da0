"""Deals a round to a table of simulated players, with an irregularity if one is asked for."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.irregularities import Irregularity
from trainer.engine.phases import Phase
from trainer.engine.stakes import (
    PLAY,
    follows_ante,
    has_folded,
    is_collected,
    limits_on,
    made_in,
    restaked,
)
from trainer.engine.tray import betting_chip, tray
from trainer.training.games import deal_topic, topics_of
from trainer.training.model.scene import chips_for
from trainer.training.model.table_state import Seat, Table
from trainer.training.skills.dealing.hands import shuffled_cards
from trainer.training.skills.dealing.players import Player, new_player
from trainer.training.skills.dealing.staking import StakeLevel

_MOST_DEALS = 25
_CHOSEN_HANDS = 0.3  # the share of hands dealt to teach, and not left to the shuffle


def seat_players(game: Game, rng: Random, count: int) -> dict[int, Player]:
    numbers = sorted(rng.sample(range(1, game.rules.seats + 1), count))
    return {number: new_player(game, rng) for number in numbers}


def deal_training_round(
    game: Game, rng: Random, players: Mapping[int, Player], level: StakeLevel
) -> Table:
    """Deals a round, trying again until it is mostly hands to settle, if the rules allow that."""
    for _try in range(_MOST_DEALS):
        table = deal_round(game, rng, players, level, natural=False)
        folds = sum(has_folded(game, Phase.SETTLE, table.dealer, s.stakes) for s in table.seats)
        if folds <= len(players) // 3:
            break
    return table


def deal_round(
    game: Game,
    rng: Random,
    players: Mapping[int, Player],
    level: StakeLevel,
    *,
    natural: bool,
) -> Table:
    taken: list[Card] = []

    def hand() -> tuple[Card, ...]:
        if natural or rng.random() > _CHOSEN_HANDS:
            cards = shuffled_cards(game, rng, taken)
        else:
            cards = deal_topic(game, rng.choice(topics_of(game).hands), rng, taken)
        taken.extend(cards)
        return cards

    dealer, seats = hand(), []
    for number, player in players.items():
        cards = hand()
        stakes = player.decide(game, rng, player.stake(game, rng, level), cards, dealer)
        seats.append(Seat(number, cards, stakes))
    return Table(
        game.rules.seats, tuple(seats), dealer, dealt_from_right=game.rules.deals_from_right
    )


def spoil(game: Game, table: Table, rng: Random, kinds: list[Irregularity]) -> Table:
    """Adds one of these irregularities, if any can be. A bet outside the limits always can."""
    spoilers = {
        Irregularity.LIMITS: _outside_the_limits,
        Irregularity.PLAY_AMOUNT: _wrong_play,
        Irregularity.CARD_COUNT: _wrong_count,
        Irregularity.DUPLICATE: _duplicate,
        Irregularity.EXPOSED: _exposed,
        Irregularity.TOP_HEAVY: _top_heavy,
        Irregularity.LATE_BET: _late_bet,
    }
    tried = (spoilers[kind](game, table, rng) for kind in rng.sample(kinds, len(kinds)))
    return next(filter(None, tried), table)


def _staying_in(game: Game, table: Table) -> list[Seat]:
    """Returns the seats whose cards the dealer will have to turn over."""
    void = game.voids_round(game.hand(table.dealer))
    return [seat for seat in table.seats if void or seat.stakes.play or not seat.stakes.ante]


def _misstaked(game: Game, table: Table, rng: Random, seat: Seat, wager: str) -> Table:
    limits, chip = limits_on(game, wager, seat.stakes.ante), betting_chip(game.rules)
    step = 5 * chip
    near = (
        limits.low - step,
        limits.low - chip * rng.randint(1, 3),
        limits.high + step,
        limits.high + 5 * step,
    )
    stake = rng.choice(
        [amount for amount in near if amount > 0 and tray(game.rules).can_make(amount)]
    )
    return table.with_seat(seat.number, stakes=restaked(game, seat.stakes, wager, stake))


def _outside_the_limits(game: Game, table: Table, rng: Random) -> Table:
    seat = rng.choice(table.seats)
    wagers = [
        wager
        for wager in seat.stakes.wagers
        if not follows_ante(game, wager) and not is_collected(game, wager)
    ]
    return _misstaked(game, table, rng, seat, rng.choice(wagers))


def _wrong_play(game: Game, table: Table, rng: Random) -> Table | None:
    playing = [seat for seat in table.seats if seat.stakes.play]
    return _misstaked(game, table, rng, rng.choice(playing), PLAY) if playing else None


def _wrong_count(game: Game, table: Table, rng: Random) -> Table:
    dealt = [*table.dealer, *(card for seat in table.seats for card in seat.cards)]
    seat = rng.choice([None, *_staying_in(game, table)])
    cards = seat.cards if seat else table.dealer
    cards = rng.choice((cards[:-1], cards + shuffled_cards(game, rng, dealt, 1)))
    return table.with_seat(seat.number, cards=cards) if seat else replace(table, dealer=cards)


def _duplicate(game: Game, table: Table, rng: Random) -> Table | None:
    seats = _staying_in(game, table)
    if game.decks > 1 or not seats:
        return None
    seat = rng.choice(seats)
    kept = list(seat.cards[:-1])
    kept.insert(rng.randrange(len(seat.cards)), rng.choice([*kept, *table.dealer]))
    return table.with_seat(seat.number, cards=tuple(kept))


def _exposed(game: Game, table: Table, rng: Random) -> Table:
    return table.with_seat(rng.choice(table.seats).number, exposed=True)


def _chips_on_show(game: Game, seats: Iterable[Seat]) -> list[tuple[Seat, str]]:
    """Returns the bets that are made before the deal, and stay on the felt."""
    return [
        (seat, wager)
        for seat in seats
        for wager in seat.stakes.wagers
        if made_in(wager) is Phase.BETS and not is_collected(game, wager)
    ]


def _top_heavy(game: Game, table: Table, rng: Random) -> Table | None:
    mixed = [
        (s, w)
        for s, w in _chips_on_show(game, table.seats)
        if len(set(chips_for(game, s.stakes.on(w)))) > 1
    ]
    if not mixed:
        return None
    seat, wager = rng.choice(mixed)
    return table.with_seat(seat.number, top_heavy=wager)


def _late_bet(game: Game, table: Table, rng: Random) -> Table | None:
    if not (bets := _chips_on_show(game, _staying_in(game, table))):
        return None
    seat, wager = rng.choice(bets)
    return table.with_seat(seat.number, late=wager)
