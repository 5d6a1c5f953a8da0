"""The command that syncs this computer's classes with their folder."""

from argparse import Namespace
from contextlib import closing
from datetime import datetime

from trainer.cli.output import Output
from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import ENGLISH, _, catalogue_in_use, speaking
from trainer.storage.classroom.keys import ClassKey
from trainer.storage.classroom.sync import Sync, Synced
from trainer.storage.people.classes import Classes
from trainer.storage.records.rebuilding import open_database


def sync(arguments: Namespace) -> Output:
    key = None if arguments.key is None else ClassKey(arguments.key)
    catalogue = ENGLISH if arguments.json else catalogue_in_use()  # its lines are the JSON's values
    with closing(open_database(arguments.data_dir)) as database, speaking(catalogue):
        syncing = Sync(database, datetime.now().astimezone())
        try:
            result = syncing.with_folder(arguments.folder, key)
        except InputError as error:  # a key that was made must still be told
            raise InputError("\n".join([str(error), *_new_keys(syncing.result)])) from None
        classes, notes = Classes(database), list(result.notes)
        other = _("The folder also has the class {name}. To join it, import this file: {file}")
        notes += [other.format(name=e.school_class.name, file=e.path) for e in result.other_classes]
        for school_class in filter(classes.has_key, result.done):
            asks = _("{name} asks to join the class {school_class}. Answer on the Class page.")
            applicants = classes.applicants_to(school_class)
            notes += [asks.format(name=e.name, school_class=school_class.name) for e in applicants]
    counts = _("Answers sent: {sent}. Answers received: {received}.").format(
        sent=number_text(result.answers_sent), received=number_text(result.answers_received)
    )
    lines = [
        *_new_keys(result),
        *notes,
        *result.waiting,
        *([counts] if result.done else []),
    ]
    data = {
        "sent": result.sent,
        "received": result.received,
        "answers_sent": result.answers_sent,
        "answers_received": result.answers_received,
        "keys": {each.name: text for each, text in result.keys_made},
        "notes": notes,
        "waiting": result.waiting,
        "problems": result.problems,
    }
    return Output("\n".join(lines), data, result.problems)


def _new_keys(result: Synced) -> list[str]:
    made = _("The class {name} now has a key. Write it down, and keep it from trainees: {key}")
    return [made.format(name=each.name, key=text) for each, text in result.keys_made]
