"""Where the window can go. Free of Qt, so that `--open` is checked before it loads.

A place is a page, a drill, or something within one: "table/unguided", or a skill's id.
"""

from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.words import listed
from trainer.training.drills import DRILLS

PAGES = {
    "practice": "Practice",
    "drills": "Drills",
    "table": "Table",
    "audition": "Audition",
    "progress": "Progress",
    "study": "Study",
    "rules": "House rules",
    "class": "Class",
}
HOME = next(iter(PAGES))


def _stem(place: str) -> str:
    return place.partition("/")[0]


def page_of(place: str) -> str:
    return "drills" if _stem(place) in DRILLS else _stem(place)


def title_of(place: str) -> str:
    return PAGES.get(_stem(place)) or DRILLS[_stem(place)].title


def exists(place: str, game: Game) -> bool:
    stem = _stem(place)
    return stem in PAGES or (stem in DRILLS and DRILLS[stem].applies_to(game))


def check_place(place: str, game: Game | None) -> None:
    if place not in PAGES and place not in DRILLS:
        raise InputError(f"cannot open {quoted(place)}: use {listed([*PAGES, *DRILLS], 'or')}")
    if game and not exists(place, game):
        raise InputError(f"{game.title} has no {place} drill: choose other --rules")
