"""What the dealer can see of a table, and what they are asked."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec.structs import replace

from trainer.engine.cards import Card
from trainer.engine.explaining import bet_title, short_title, wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.phases import Phase
from trainer.engine.settlement import settle
from trainer.engine.stakes import ANTE, PLAY, has_decided, has_folded, in_house_order, open_wagers
from trainer.engine.words import sentences
from trainer.language import N_, _
from trainer.training.dealing.table import Closed, Seat, Table
from trainer.training.drills.qualify import ask_if_it_qualifies
from trainer.training.drills.read import ask_for_kind
from trainer.training.drills.seats import true_spot
from trainer.training.questions import paying
from trainer.training.questions.answers import Gesture
from trainer.training.questions.prompt import AnswerOption, Prompt, TableMove
from trainer.training.questions.scene import (
    CardRow,
    Circles,
    SeatScene,
    TableScene,
    spot_in_play,
    unread_spot,
)
from trainer.training.study.placard import limits_text
from trainer.training.table.folds import to_clear

_CLOSED = {Closed.DONE: N_("done"), Closed.FOLDED: N_("folded"), Closed.VOID: N_("void")}


class Level(StrEnum):
    GUIDED = "guided"
    UNGUIDED = "unguided"
    EXAM = "exam"  # unguided, and nothing on the felt says what was right


def _floor() -> AnswerOption:
    return AnswerOption(Gesture.CALL_FLOOR, _("Call the floor"), "C")


def _circles(game: Game) -> Circles:
    bets = game.rules.staked_bets
    front = [(t.id, short_title(t)) for t in bets if t.follows_ante]
    back = tuple((t.id, short_title(t)) for t in bets if not t.follows_ante)
    main = (*((wager, wager_title(game.rules, wager)) for wager in (ANTE, PLAY)), *front)
    return (main, back) if back else (main,)


def _sign(game: Game) -> str:
    rules = game.rules
    own = (
        f"{bet_title(terms)} {limits_text(rules, terms.limits)}"
        for terms in rules.staked_bets
        if terms.limits != rules.limits
    )
    return "  ·  ".join(
        [_("Limits {limits}").format(limits=limits_text(rules, rules.limits)), *own]
    )


def _dealer_row(game: Game, table: Table, level: Level) -> CardRow:
    cards: tuple[Card | None, ...] = table.dealer
    if table.phase is Phase.BETS:
        return CardRow("", ())
    if game.precedes(table.phase, Phase.CALL):
        showing = int(game.shows_up_card)
        return CardRow(_("You"), (*cards[:showing], *[None] * (len(cards) - showing)))
    if level is Level.EXAM or table.phase is not Phase.SETTLE:
        return CardRow(_("You"), cards)
    hand = game.hand(table.dealer)
    call = _("{hand}, qualifies") if game.qualifies(hand) else _("{hand}, does not qualify")
    return CardRow("", cards, call.format(hand=words_for(game).call(hand)))


def _seat_scene(game: Game, table: Table, seat: Seat, level: Level) -> SeatScene:
    if seat.closed:
        return SeatScene(seat.number, _(_CLOSED[seat.closed]))
    in_hand, keys = seat.number == table.in_hand, paying.wager_keys(game)
    cards: tuple[Card | None, ...] = () if table.phase is Phase.BETS else seat.cards
    if not in_hand:
        cards = tuple(card if seat.exposed and not n else None for n, card in enumerate(cards))
    spots, spot_of = [], unread_spot if table.phase is Phase.BETS else spot_in_play
    for wager in open_wagers(game, seat.stakes) if in_hand else [*seat.waiting, *seat.collected]:
        if wager == PLAY and not has_decided(game, table.phase):
            continue
        if wager not in seat.settled:
            spots.append(replace(spot_of(game, wager, seat.stakes.on(wager)), key=keys[wager]))
        elif level is Level.EXAM:
            # The chips stay, since a bonus may still have to be paid on the Ante.
            spots.append(spot_of(game, wager, seat.stakes.on(wager), _("Settled")))
        else:
            spots.append(
                true_spot(game, settle(game, seat.cards, table.dealer, seat.stakes), wager)
            )
    folded = has_folded(game, table.phase, table.dealer, seat.stakes)
    return SeatScene(seat.number, _("folded") if folded else "", cards, tuple(spots))


def table_scene(game: Game, table: Table, level: Level) -> TableScene:
    playing: Mapping[int, Seat] = {seat.number: seat for seat in table.seats}
    seats = tuple(
        _seat_scene(game, table, playing[number], level)
        if number in playing
        else SeatScene(number, _("empty"))
        for number in range(1, table.size + 1)
    )
    return TableScene(
        seats, _dealer_row(game, table, level), _circles(game), _sign(game), table.in_hand
    )


def table_prompt(game: Game, table: Table, level: Level) -> Prompt:
    scene, guided = table_scene(game, table, level), level is Level.GUIDED
    if table.phase in (Phase.CALL, Phase.QUALIFY):
        ask = ask_for_kind(game) if table.phase is Phase.CALL else ask_if_it_qualifies()
        text = _("Call your hand.") if table.phase is Phase.CALL else _("Do you qualify?")
        if not has_decided(game, table.phase):
            text = sentences(_("Look before anyone decides."), text)
        return Prompt(text, scene, replace(ask, options=(*ask.options, _floor())))
    text, hint, move = _move(game, table, guided)
    if not guided:
        text, hint = _("Your move."), _("Click a seat or a wager, or press its key.")
        if move.opens_seats and not table.in_hand:
            text, hint = (
                _("Pick up the seat that you will settle next."),
                _("Click it, or press its key."),
            )
    return Prompt(text, scene, move, hint)


def _move(game: Game, table: Table, guided: bool) -> tuple[str, str, TableMove]:
    if table.phase is Phase.BETS:
        return (
            _("Check the bets, then deal."),
            _("If one is outside the limits, click it and have it corrected."),
            TableMove(
                (_floor(), AnswerOption(Gesture.DEAL, _("No more bets: deal"), "Space")), flags=True
            ),
        )
    if table.phase is Phase.FOLDS:
        antes = [at for at in to_clear(game, table) if at[1] == ANTE and guided]
        # Once a seat's Ante is taken, its side bets are the trainee's to judge.
        return (
            _("Clear the folds, check each Play bet, then turn your cards."),
            _("Take each folded Ante, and any side bet that a fold loses."),
            TableMove(
                (_floor(), AnswerOption(Gesture.TURN_CARDS, _("Turn your cards"), "Space")),
                paying.take_or_push()[:1],
                flags=True,
                selected=antes[0] if antes else (0, ""),
            ),
        )
    if not table.in_hand:
        return "", "", TableMove((_floor(),), opens_seats=True)
    seat = table.seat(table.in_hand)
    finish = () if seat.waiting else (AnswerOption(Gesture.FINISH_SEAT, _("Finish seat"), "Space"),)
    move = TableMove(
        (_floor(), *finish),
        paying.take_or_push(),
        rack=paying.rack_for(game, shows_total=guided),
        selected=(seat.number, next(iter(in_house_order(game, seat.waiting)), "")),
        opens_seats=not guided,
    )
    if seat.waiting:
        return (
            _("Seat {seat}: take, push or pay.").format(seat=seat.number),
            _("Settle its wagers in any order."),
            move,
        )
    return _("Seat {seat}: finish it when nothing more is due.").format(seat=seat.number), "", move
