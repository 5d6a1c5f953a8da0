"""Works out who is practising, under what rules and where, before any window opens."""

from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.people.names import tidy_name
from trainer.storage.people.roles import rules_from_class
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.rules.library import RuleLibrary, lasting_id
from trainer.ui.state.routes import Route, route_to_open

UNNAMED = "Trainee 1"  # stored as a name, so the same in every language


class Launch(Struct, frozen=True):
    """With no trainee or no rules, the window starts by asking for them."""

    trainee: Trainee | None = None
    rules: str = ""
    route: Route | None = None
    seed: int | None = None
    notice: str = ""
    asks_who: bool = False


def plan_launch(
    database: Database, name: str | None, rules: str | None, to_open: str | None, seed: int | None
) -> Launch:
    trainees, library = Trainees(database), RuleLibrary(database.folder)
    trainee = trainees.last_opened() if name is None else trainees.named(tidy_name(name))
    asks_who = name is None and len(trainees.all()) > 1
    if asks_who:
        trainee = None
    notice, game = "", None
    if rules is not None:
        game = game_for(library.find(rules))
        if rules.strip().lower() not in (game.rules.id.lower(), lasting_id(game.rules)):
            rules = str(Path(rules).resolve())  # the next run may start in another folder
    elif trainee and (rules := trainees.preferences(trainee).rules):
        try:
            game = game_for(library.find(rules))
        except InputError as error:
            rules, notice = (
                "",
                _("Your rules could not be opened, so choose again. {error}").format(error=error),
            )
    route = None if to_open is None else route_to_open(to_open, game)
    if trainee is None and not asks_who and (name is not None or (rules and route)):
        trainee = trainees.find_or_add(name or UNNAMED)
    if trainee and not (rules or notice):
        rules = rules_from_class(database, trainee)
    return Launch(trainee, rules or "", route, seed, notice, asks_who)
