"""Works out the derived tables from the log, the same whether one attempt at a time or all."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.records import derived_rows
from trainer.storage.records.logged import LoggedAttempt
from trainer.storage.records.strategy import CallRows
from trainer.training.course.credit import Credits, as_tallied, main_game
from trainer.training.drills import PLAY_OR_FOLD
from trainer.training.model.attempt import Attempt, Mode
from trainer.training.model.tally import Tally
from trainer.training.skills.learning.record import Learning, UnguidedRounds

DERIVED_TABLES = (
    *("day_tallies", "drill_tallies", "rules_used"),
    *("learning", "unguided_rounds", "open_misses", "runs", "calls", "seat_hands"),
)


def forget(database: Database, trainee_id: str) -> None:
    with database.transaction() as connection:
        for table in (*DERIVED_TABLES, "rebuilding"):
            connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee_id])


def fold(database: Database, trainee_id: str, entries: Iterable[LoggedAttempt]) -> None:
    """Takes in attempts in the order of the log, after all that were taken in before."""
    with database.transaction():
        changes = _Changes(database, trainee_id)
        for (rules, rules_hash), stretch in groupby(entries, attrgetter("rules", "rules_hash")):
            changes.take(rules, rules_hash, list(stretch))
        changes.save()


class _Changes:
    """The rows that some attempts touch: each is read once, and written once."""

    def __init__(self, database: Database, trainee_id: str) -> None:
        self._database, self._trainee_id = database, trainee_id
        query = "SELECT sitting FROM sittings_withheld WHERE trainee = ?"
        self._withheld = tuple(each for (each,) in database.rows(query, [trainee_id]))
        self._runs: Counter[str] = Counter()
        self._run_starts: dict[str, int] = {}
        self._used: Counter[tuple[str, str]] = Counter()
        self._tallies: defaultdict[derived_rows.TallyKey, Tally] = defaultdict(Tally)
        self._learning = Learning()
        self._keys_read: set[str] = set()
        self._rounds: dict[str, UnguidedRounds] = {}
        self._missed: list[tuple[str, str, str, int, str, int]] = []
        self._cleared: list[tuple[str, str]] = []
        self._calls = CallRows(trainee_id)

    def take(self, rules: Rules, rules_hash: str, entries: list[LoggedAttempt]) -> None:
        self._used[rules.id, rules_hash] += len(entries)
        for run, stretch in groupby(entries, attrgetter("attempt.run")):
            first, *rest = stretch
            self._runs[run] += 1 + len(rest)
            self._run_starts.setdefault(run, first.sequence)
        first_tries = [entry for entry in entries if not entry.attempt.retry_of]
        # A call that was taken back at the seat is still a miss.
        again = [e for e in entries if e.attempt.retry_of and e.attempt.mode == Mode.SEAT]
        retries = (e.attempt for e in entries if e.attempt.retry_of and e.attempt.mode != Mode.SEAT)
        self._cleared += [(self._trainee_id, a.retry_of) for a in retries if a.grade.is_right]
        if self._withheld:  # they count as answers, but tell nothing of what was asked or missed
            hidden = (e.as_counted for e in first_tries if e.attempt.run.startswith(self._withheld))
            self._count(rules, rules_hash, [replace(e, skill="", mistake="") for e in hidden])
            first_tries = [e for e in first_tries if not e.attempt.run.startswith(self._withheld)]
        game, attempts = game_for(rules), [entry.as_counted for entry in first_tries]
        for entry in (each for each in first_tries + again if each.attempt.drill == PLAY_OR_FOLD):
            self._calls.take(game, rules_hash, entry.sequence, entry.as_counted)
        self._count(rules, rules_hash, [as_tallied(game, each) for each in attempts])
        self._learn(rules, Credits(game, attempts, [e.sequence for e in first_tries]))

    def _count(self, rules: Rules, rules_hash: str, attempts: list[Attempt]) -> None:
        groups = defaultdict(list)
        for attempt in attempts:
            groups[attempt.day, attempt.drill].append(attempt)
        for (day, drill), group in groups.items():
            self._tallies[day, rules.id, rules_hash, drill].count_all(group, rules.currency)

    def _learn(self, rules: Rules, credits: Credits) -> None:
        database, trainee_id = self._database, self._trainee_id
        if unread := credits.keys - self._keys_read:
            self._keys_read |= unread
            derived_rows.load_skills(database, trainee_id, unread, self._learning)
        if credits.unguided:
            main = main_game(rules)
            if main not in self._rounds:
                self._rounds[main] = derived_rows.load_rounds(database, trainee_id, main)
            self._learning.rounds = self._rounds[main]
        credits.give_to(self._learning)
        self._missed += [(trainee_id, rules.id, *miss) for miss in credits.missed]

    def save(self) -> None:
        database, trainee_id = self._database, self._trainee_id
        derived_rows.add_tallies(database, trainee_id, self._tallies)
        derived_rows.save_skills(database, trainee_id, self._learning)
        derived_rows.save_rounds(database, trainee_id, self._rounds)
        self._calls.save(database)
        write = database.connection.executemany
        write(
            "INSERT INTO rules_used VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts",
            [(trainee_id, *version, count) for version, count in self._used.items()],
        )
        write(
            "INSERT INTO runs VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts",
            [(trainee_id, run, count, self._run_starts[run]) for run, count in self._runs.items()],
        )
        write("INSERT INTO open_misses VALUES (?, ?, ?, ?, ?, ?)", self._missed)
        write("DELETE FROM open_misses WHERE trainee = ? AND attempt = ?", self._cleared)
