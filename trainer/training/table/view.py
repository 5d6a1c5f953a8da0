"""What the dealer can see of a table, and what they are asked."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec.structs import replace

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.settlement import settle
from trainer.engine.stakes import ANTE, PLAY, wager_title
from trainer.training.dealing.table import Phase, Seat, Table
from trainer.training.drills.payout import open_wagers, true_spot
from trainer.training.drills.qualify import YES_OR_NO
from trainer.training.drills.read import ask_for_kind
from trainer.training.questions import paying
from trainer.training.questions.prompt import AnswerOption, ChooseOne, Prompt, TableMove, TypeNumber
from trainer.training.questions.scene import CardRow, Circles, SeatScene, TableScene, unread_spot
from trainer.training.study.placard import limits_text
from trainer.training.table.steps import has_folded, to_clear

_FLOOR = AnswerOption("floor", "Call the floor", "C")
_FLAG = AnswerOption("flag", "Have it corrected", "X")


class Level(StrEnum):
    GUIDED = "guided"
    UNGUIDED = "unguided"
    EXAM = "exam"  # unguided, and nothing on the felt says what was right


def _circles(game: Game) -> Circles:
    bets = [SIDE_BETS[terms.id] for terms in game.rules.staked_bets]
    front = [(bet.id, bet.short_title) for bet in bets if bet.rides_on_ante]
    back = tuple((bet.id, bet.short_title) for bet in bets if not bet.rides_on_ante)
    main = ((ANTE, wager_title(ANTE)), (PLAY, wager_title(PLAY)), *front)
    return (main, back) if back else (main,)


def _sign(game: Game) -> str:
    rules = game.rules
    own = (
        f"{wager_title(terms.id)} {limits_text(rules, terms.limits)}"
        for terms in rules.staked_bets
        if terms.limits != rules.limits
    )
    return "  ·  ".join([f"Limits {limits_text(rules, rules.limits)}", *own])


def _decided(game: Game, table: Table) -> bool:
    """Whether the players have made their choice yet."""
    early = (Phase.BETS, Phase.CALL, Phase.QUALIFY) if game.redeals else (Phase.BETS,)
    return table.phase not in early


def _dealer_row(game: Game, table: Table, level: Level) -> CardRow:
    cards: tuple[Card | None, ...] = table.dealer
    if table.phase is Phase.BETS:
        return CardRow("", ())
    if table.phase is Phase.FOLDS:
        showing = int(game.shows_up_card)
        return CardRow("You", (*cards[:showing], *[None] * (len(cards) - showing)))
    if level is Level.EXAM or table.phase is not Phase.SETTLE:
        return CardRow("You", cards)
    hand = game.hand(table.dealer)
    qualifies = "qualifies" if game.qualifies(hand) else "does not qualify"
    return CardRow("", cards, f"{game.name(hand).removeprefix('a ').capitalize()}, {qualifies}")


def _seat_scene(game: Game, table: Table, seat: Seat, level: Level) -> SeatScene:
    if seat.closed:
        return SeatScene(seat.number, seat.closed)
    in_hand, keys = seat.number == table.in_hand, paying.wager_keys(game)
    cards: tuple[Card | None, ...] = () if table.phase is Phase.BETS else seat.cards
    if not in_hand:
        cards = tuple(card if seat.exposed and not n else None for n, card in enumerate(cards))
    spots = []
    for wager in open_wagers(game, seat.stakes) if in_hand else seat.waiting:
        if wager == PLAY and not _decided(game, table):
            continue
        if wager not in seat.settled:
            spots.append(replace(unread_spot(wager, seat.stakes.on(wager)), key=keys[wager]))
        elif level is Level.EXAM:
            # The chips stay, since a bonus may still have to be paid on the Ante.
            spots.append(unread_spot(wager, seat.stakes.on(wager), "Settled"))
        else:
            spots.append(
                true_spot(game, settle(game, seat.cards, table.dealer, seat.stakes), wager)
            )
    return SeatScene(
        seat.number, "folded" if has_folded(game, table, seat) else "", cards, tuple(spots)
    )


def table_scene(game: Game, table: Table, level: Level) -> TableScene:
    playing: Mapping[int, Seat] = {seat.number: seat for seat in table.seats}
    seats = tuple(
        _seat_scene(game, table, playing[number], level)
        if number in playing
        else SeatScene(number, "empty")
        for number in range(1, table.size + 1)
    )
    return TableScene(
        seats, _dealer_row(game, table, level), _circles(game), _sign(game), table.in_hand
    )


def table_prompt(game: Game, table: Table, level: Level) -> Prompt:
    scene, guided = table_scene(game, table, level), level is Level.GUIDED
    if table.phase in (Phase.CALL, Phase.QUALIFY):
        ask = ask_for_kind(game) if table.phase is Phase.CALL else YES_OR_NO
        assert isinstance(ask, ChooseOne | TypeNumber)
        text = "Call your hand." if table.phase is Phase.CALL else "Do you qualify?"
        if game.redeals:
            text = f"Look before anyone decides. {text}"
        return Prompt(text, scene, replace(ask, options=(*ask.options, _FLOOR)))
    text, hint, move = _move(game, table, guided)
    if not guided:
        text, hint = "Your move.", "Click a seat or a wager, or press its key."
        if move.opens_seats and not table.in_hand:
            text, hint = (
                "Pick up the seat that you will settle next.",
                "Click it, or press its key.",
            )
    return Prompt(text, scene, move, hint)


def _move(game: Game, table: Table, guided: bool) -> tuple[str, str, TableMove]:
    if table.phase is Phase.BETS:
        return (
            "Check the bets, then deal.",
            "If one is outside the limits, click it and have it corrected.",
            TableMove((_FLOOR, AnswerOption("deal", "No more bets: deal", "Space")), (_FLAG,)),
        )
    if table.phase is Phase.FOLDS:
        antes = [at for at in to_clear(game, table) if at[1] == ANTE and guided]
        # Once a seat's Ante is taken, its side bets are the trainee's to judge.
        return (
            "Clear the folds, check each Play bet, then turn your cards.",
            "Take each folded Ante, and any side bet that a fold loses.",
            TableMove(
                (_FLOOR, AnswerOption("turn", "Turn your cards", "Space")),
                (paying.TAKE_IT, _FLAG),
                selected=antes[0] if antes else (0, ""),
            ),
        )
    if not table.in_hand:
        return "", "", TableMove((_FLOOR,), opens_seats=True)
    seat = table.seat(table.in_hand)
    finish = () if seat.waiting else (AnswerOption("done", "Finish seat", "Space"),)
    move = TableMove(
        (_FLOOR, *finish),
        (paying.TAKE_IT, paying.PUSH_IT),
        paying.rack_for(game, shows_total=guided),
        (seat.number, next(iter(seat.waiting), "")),
        opens_seats=not guided,
    )
    if seat.waiting:
        return f"Seat {seat.number}: take, push or pay.", "Settle its wagers in any order.", move
    return f"Seat {seat.number}: finish it when nothing more is due.", "", move
