"""A player's calls and money: the derived rows that hold them, and reading those back."""

from collections import defaultdict
from functools import cache

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE, strength_from_text, strength_to_text
from trainer.engine.outcomes import Choice
from trainer.engine.rules.house import Rules
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import ANTE
from trainer.storage.database.connection import Database
from trainer.storage.records.snapshots import load_snapshot
from trainer.training.model.attempt import Attempt, Mode
from trainer.training.model.question import Question, question_from_json
from trainer.training.skills.strategy.accounts import (
    Account,
    Split,
    account_of_a_call,
    account_of_a_void,
    side_bets_edge,
)
from trainer.training.skills.strategy.record import PARTS_OF_AN_ANTE, Calls, StrategyRecord

SIDE_BETS = "side bets"  # in a split of many sittings, all of them together
_LARGEST_COST = 2**40  # so that no sum overflows
_LONGEST_CURVE = 2000  # hands


def is_whole_call(game: Game, question: Question) -> bool:
    sizes = len(question.player), len(question.dealer), question.showing
    return sizes == (HAND_SIZE, HAND_SIZE, game.shows_up_card) and question.stakes.ante > 0


class CallRows:
    """What some calls add to the derived tables."""

    def __init__(self, trainee_id: str) -> None:
        self._trainee_id = trainee_id
        self._calls: defaultdict[tuple[object, ...], list[int]] = defaultdict(lambda: [0] * 4)
        self._hands: list[tuple[object, ...]] = []
        self._called_again: list[tuple[object, ...]] = []

    def take(self, game: Game, rules_hash: str, sequence: int, attempt: Attempt) -> None:
        question, choice = question_from_json(attempt.question), Choice(attempt.answer)
        if not is_whole_call(game, question):
            return
        if not attempt.retry_of:
            self._count(game, rules_hash, attempt, question)
        if attempt.mode != Mode.SEAT:
            return
        hand = account_of_a_call(game, question, choice, choice)
        if attempt.retry_of:
            self._called_again.append(
                (hand.result, float(hand.mistakes), self._trainee_id, attempt.retry_of)
            )
            return
        voids = sum((account_of_a_void(game, each) for each in question.void_deals), Account())
        whole = voids + hand
        where = (self._trainee_id, sequence, attempt.id, attempt.day, rules_hash)
        averages = (whole.edge[ANTE], side_bets_edge(whole), whole.mistakes)
        self._hands.append(
            (*where, voids.result, whole.result, whole.best_result, *map(float, averages))
        )

    def _count(self, game: Game, rules_hash: str, attempt: Attempt, question: Question) -> None:
        hand, up = game.hand(question.player), question.up_card
        is_right, cost = attempt.grade.is_right, min(abs(attempt.cost), _LARGEST_COST)
        # A side bet can make a call wrong that the chart makes.
        right_call = (
            solve(game).line_against(up).band(hand).choice if is_right else attempt.expected
        )
        which = (game.up_id(up) if up else "", strength_to_text(hand.strength))
        sums = self._calls[rules_hash, attempt.day, *which, str(right_call), attempt.answer]
        parts = min(cost * PARTS_OF_AN_ANTE // question.stakes.ante, _LARGEST_COST)
        for index, more in enumerate((1, not is_right, cost, parts)):
            sums[index] += more

    def save(self, database: Database) -> None:
        write = database.connection.executemany
        if self._calls:
            write(
                "INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET "
                "count = count + excluded.count, wrong = wrong + excluded.wrong, "
                "cents = cents + excluded.cents, parts = parts + excluded.parts",
                [(self._trainee_id, *key, *sums) for key, sums in self._calls.items()],
            )
        if self._hands:
            write("INSERT INTO seat_hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", self._hands)
        if self._called_again:
            write(
                "UPDATE seat_hands SET result = void_result + ?, taken_back = ? - mistakes "
                "WHERE trainee = ? AND attempt = ?",
                self._called_again,
            )


class SeatHistory(Struct, frozen=True):
    hands: int
    split: Split
    results: list[tuple[int, int]]  # after each of the latest hands: in all, and with best calls


def _rules_used(database: Database, trainee_id: str, game: Game) -> dict[str, Rules]:
    """Returns the rules of this game under which they have answered, by hash."""
    used = database.rows("SELECT hash FROM rules_used WHERE trainee = ?", [trainee_id])
    every = {each: load_snapshot(database, each).rules("") for (each,) in used}
    return {each: rules for each, rules in every.items() if rules.game == game.rules.game}


def strategy_record(
    database: Database, trainee_id: str, game: Game, since: int = 0
) -> StrategyRecord:
    """Returns their calls from that day on. A cost in another currency goes by the minimum bet."""
    strength = cache(strength_from_text)
    choices, calls = {str(each): each for each in Choice}, []
    for rules_hash, rules in _rules_used(database, trainee_id, game).items():
        rows = database.rows(
            "SELECT day, up, strength, right_call, choice, count, wrong, cents, parts FROM calls "
            "WHERE trainee = ? AND rules_hash = ? AND day >= ?",
            [trainee_id, rules_hash, since],
        )
        for day, up, text, right, choice, count, wrong, cents, parts in rows:
            is_ours = rules.currency == game.rules.currency
            lost = cents if is_ours else parts * game.rules.limits.low // PARTS_OF_AN_ANTE
            calls.append(
                Calls(
                    day,
                    up,
                    strength(text),
                    choices[right],
                    choices[choice],
                    count,
                    wrong,
                    lost,
                    parts,
                )
            )
    return StrategyRecord(game, calls)


def seat_history(database: Database, trainee_id: str, game: Game, since: int = 0) -> SeatHistory:
    """Returns their hands at the player's seat from that day on, in this game and currency."""
    used = _rules_used(database, trainee_id, game)
    hashes = [each for each, rules in used.items() if rules.currency == game.rules.currency]
    marks = ", ".join("?" * len(hashes))
    theirs = f"FROM seat_hands WHERE trainee = ? AND day >= ? AND rules_hash IN ({marks})"
    values = [trainee_id, since, *hashes]
    [(hands, *sums)] = database.rows(
        "SELECT count(*), total(result), total(best_result), total(main_edge), total(side_edge), "
        f"total(mistakes), total(taken_back) {theirs}",
        values,
    )
    result, best, main_edge, side_edge, mistakes, taken_back = map(round, sums)
    edge = {ANTE: main_edge} | ({SIDE_BETS: side_edge} if side_edge else {})
    results = [(result, best)]
    query = f"SELECT result, best_result {theirs} ORDER BY sequence DESC LIMIT {_LONGEST_CURVE}"
    for net, best_net in database.rows(query, values):
        results.append((results[-1][0] - net, results[-1][1] - best_net))
    return SeatHistory(hands, Split(result, edge, mistakes, taken_back), results[::-1])
