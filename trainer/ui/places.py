"""Where the window can go. Free of Qt, so that `--open` is checked before it loads."""

from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.words import listed
from trainer.training.drills import DRILLS

PAGES = {"drills": "Drills", "table": "Table", "progress": "Progress"}
HOME = next(iter(PAGES))


def page_of(place: str) -> str:
    return "drills" if place in DRILLS else place


def exists(place: str, game: Game) -> bool:
    return place in PAGES or (place in DRILLS and DRILLS[place].applies_to(game))


def check_place(place: str, game: Game | None) -> None:
    if place not in PAGES and place not in DRILLS:
        raise InputError(f"cannot open {quoted(place)}: use {listed([*PAGES, *DRILLS], 'or')}")
    if game and not exists(place, game):
        raise InputError(f"{game.title} has no {place} drill: choose other --rules")
