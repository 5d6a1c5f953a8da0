"""Saves trainees' records as a progress file, sealing whatever this computer may not give away."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from trainer.engine.words import listed
from trainer.language import _
from trainer.storage.classroom import parcels
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_writer import Portion, ReportProgress, write_progress
from trainer.storage.files import replacing
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.pieces import answers_in, of_sittings, pieces_of, trainees_with_work
from trainer.storage.records.withheld import unreleased_sittings, withheld_sittings
from trainer.training.classroom.school_class import SchoolClass


class Exported(Struct, frozen=True):
    attempts: int  # sealed or not
    left_out: list[str]  # the names of those with work that had to be sealed, and could not be

    @property
    def warning(self) -> str:
        if not self.left_out:
            return ""
        return _(
            "Some work of {names} is left out, because their class has no key yet to seal it with. "
            "It stays on this computer."
        ).format(names=listed(self.left_out))


def with_work(database: Database) -> list[Trainee]:
    busy = trainees_with_work(database)
    return [each for each in Trainees(database).all() if each.id in busy]


def export_progress(
    database: Database,
    trainees: Sequence[Trainee],
    path: Path,
    report: ReportProgress = lambda share: None,
    *,
    wholly_sealed: Collection[Trainee] = (),
    is_for_its_trainee: bool = False,
) -> Exported:
    """Saves a progress file, sealing any unreleased test unless this computer teaches its class.

    A file `is_for_its_trainee` when they saved it, and then their test is sealed on any computer.
    """
    portions, sealed, left_out, sealed_answers = [], [], [], 0
    hidden_in = unreleased_sittings if is_for_its_trainee else withheld_sittings
    with database.reading(), replacing(path) as file:
        for trainee in trainees:
            is_private, hidden = trainee in wholly_sealed, hidden_in(database, trainee)
            if not (is_private or hidden):
                portions.append(Portion(trainee))
                continue
            pieces, gone_sealed = pieces_of(database, trainee), set[str]()
            for school_class, names in _to_seal(database, trainee, pieces, hidden, is_private):
                if school_class.public_key:
                    sealed.append(parcels.pack(database, school_class, trainee, names).content)
                    gone_sealed |= names
            secret = set(pieces) if is_private else of_sittings(pieces, hidden)
            sealed_answers += answers_in({name: pieces[name] for name in gone_sealed})
            left_out += [trainee.name] if secret - gone_sealed else []
            portions += [] if is_private else [Portion(trainee, pieces.keys() - secret)]
        sealed += _held_for(database, trainees)
        plain_answers = write_progress(database, portions, file, report, sealed=sealed)
    return Exported(plain_answers + sealed_answers, left_out)


def _to_seal(
    database: Database,
    trainee: Trainee,
    pieces: Collection[str],
    hidden: dict[str, str],
    is_private: bool,
) -> Iterator[tuple[SchoolClass, set[str]]]:
    classes, sittings = Classes(database), defaultdict(list)
    for sitting_id, class_id in hidden.items():
        sittings[class_id].append(sitting_id)
    for school_class in classes.known():
        if is_private and trainee in classes.everyone_of(school_class):
            yield school_class, set(pieces)
        elif school_class.id in sittings:
            yield school_class, of_sittings(pieces, sittings[school_class.id])


def _held_for(database: Database, trainees: Sequence[Trainee]) -> list[bytes]:
    """Returns the sealed work of theirs that came here in another file."""
    held = parcels.held(database)
    ids = {each for trainee in trainees if held for each in Trainees(database).ids_of(trainee)}
    return [parcel.content for parcel in held if parcel.label.member in ids]
