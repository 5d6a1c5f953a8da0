"""Works out the derived tables from the log, the same whether one attempt at a time or all."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.storage.database.connection import Database
from trainer.storage.records import derived_rows
from trainer.storage.records.logged import LoggedAttempt
from trainer.training.course.credit import UNGUIDED_MODES, key_of, keys_touched, learn, main_game
from trainer.training.learning.record import Learning, UnguidedRounds
from trainer.training.results.tally import Tally

DERIVED_TABLES = (
    *("day_tallies", "drill_tallies", "rules_used"),
    *("learning", "unguided_rounds", "open_misses"),
)


def forget(database: Database, trainee_id: str) -> None:
    with database.transaction() as connection:
        for table in (*DERIVED_TABLES, "rebuilding"):
            connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee_id])


def fold(database: Database, trainee_id: str, entries: Iterable[LoggedAttempt]) -> None:
    """Takes in attempts in the order of the log, after all that were taken in before."""
    with database.transaction():
        changes = _Changes(database, trainee_id)
        for rules, stretch in groupby(entries, lambda entry: entry.rules):
            changes.take(game_for(rules), stretch)
        changes.save()


class _Changes:
    """The rows that some attempts touch: each is read once, and written once."""

    def __init__(self, database: Database, trainee_id: str) -> None:
        self._database, self._trainee_id = database, trainee_id
        self._used: Counter[tuple[str, str]] = Counter()
        self._tallies: defaultdict[derived_rows.TallyKey, Tally] = defaultdict(Tally)
        self._learning = Learning()
        self._keys_read: set[str] = set()
        self._rounds: dict[str, UnguidedRounds] = {}
        self._missed: list[tuple[str, str, str, int, str]] = []
        self._cleared: list[tuple[str, str]] = []

    def take(self, game: Game, entries: Iterable[LoggedAttempt]) -> None:
        main = main_game(game.rules)
        for entry in entries:
            attempt = entry.attempt
            self._used[entry.rules.id, entry.rules_hash] += 1
            if not attempt.retry_of:
                self._count(entry)
                self._learn(game, main, entry)
            elif attempt.grade.is_right:
                self._cleared.append((self._trainee_id, attempt.retry_of))

    def _count(self, entry: LoggedAttempt) -> None:
        key = (entry.attempt.day, entry.rules.id, entry.rules_hash, entry.attempt.drill)
        self._tallies[key].count(entry.attempt, entry.rules.currency)

    def _learn(self, game: Game, main: str, entry: LoggedAttempt) -> None:
        database, trainee_id, attempt = self._database, self._trainee_id, entry.attempt
        if unread := [key for key in keys_touched(game, attempt) if key not in self._keys_read]:
            self._keys_read.update(unread)
            derived_rows.load_skills(database, trainee_id, unread, self._learning)
        if attempt.mode in UNGUIDED_MODES:
            if main not in self._rounds:
                self._rounds[main] = derived_rows.load_rounds(database, trainee_id, main)
            self._learning.rounds = self._rounds[main]
        learn(self._learning, game, attempt, entry.sequence)
        if not attempt.grade.is_right:
            key = key_of(game, attempt)
            self._missed.append((trainee_id, entry.rules.id, key, entry.sequence, attempt.id))

    def save(self) -> None:
        database, trainee_id = self._database, self._trainee_id
        derived_rows.add_tallies(database, trainee_id, self._tallies)
        derived_rows.save_skills(database, trainee_id, self._learning)
        derived_rows.save_rounds(database, trainee_id, self._rounds)
        write = database.connection.executemany
        write(
            "INSERT INTO rules_used VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts",
            [(trainee_id, *version, count) for version, count in self._used.items()],
        )
        write("INSERT INTO open_misses VALUES (?, ?, ?, ?, ?)", self._missed)
        write("DELETE FROM open_misses WHERE trainee = ? AND attempt = ?", self._cleared)
