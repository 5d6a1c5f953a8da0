"""A trainee's record as the pieces in which it is handed in.

A piece only ever gets further, so a copy whose progress is as high holds all of it.
"""

from collections.abc import Collection, Iterable

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.rebuilding import bring_up_to_date

# A piece's name is its kind, a space and its id.
RUN, SITTING, ACTIVITY, MOVE = "run", "sitting", "activity", "move"

Pieces = dict[str, int]  # how far each has got, by name

# With the trainee's id as ?1. A move is theirs if the run is, or if they handed it in as theirs.
PIECES_OF_TRAINEE = f"""
    SELECT '{RUN} ' || run AS piece, attempts AS progress FROM runs WHERE trainee = ?1
    UNION ALL SELECT '{SITTING} ' || id, progress FROM sittings WHERE trainee = ?1
    UNION ALL SELECT '{ACTIVITY} ' || id, progress FROM activities WHERE trainee = ?1
    UNION ALL SELECT '{MOVE} ' || run, moved_ms FROM moved_runs WHERE trainee = ?1 OR EXISTS (
        SELECT 1 FROM filed JOIN folder_files ON name = file
        WHERE filed.piece IN ('{RUN} ' || run, '{SITTING} ' || run)
        AND (about = ?1 OR about IN (SELECT id FROM trainee_ids WHERE trainee = ?1))
    )
"""


def pieces_of(database: Database, trainee: Trainee) -> Pieces:
    bring_up_to_date(database)
    return dict(database.rows(PIECES_OF_TRAINEE, [trainee.id]))


def of_kind(kind: str, names: Iterable[str]) -> list[str]:
    """Returns the ids of the pieces of one kind."""
    return [name.partition(" ")[2] for name in names if name.startswith(f"{kind} ")]


def of_sittings(names: Iterable[str], sitting_ids: Collection[str]) -> set[str]:
    """Returns the pieces of these sittings. The id of each section's run starts with theirs."""
    return {name for name in names if name.partition(" ")[2].partition(".")[0] in sitting_ids}


def answers_in(pieces: Pieces) -> int:
    return sum(count for name, count in pieces.items() if name.startswith(f"{RUN} "))


def trainees_with_work(database: Database) -> set[str]:
    """Returns the ids of trainees with work here. Most have none: every laptop has every name."""
    bring_up_to_date(database)
    query = "SELECT trainee FROM rules_used UNION SELECT trainee FROM activities"
    return {each for (each,) in database.rows(f"{query} UNION SELECT trainee FROM sittings")}
