"""The welcome's questions that are answered by choosing a picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card, parse_cards
from trainer.engine.games import GAME_WORDS, GAMES
from trainer.engine.rules.house import Rules
from trainer.engine.tray import STANDARD_CHIPS, tray
from trainer.language import _
from trainer.storage.rules.library import is_built_in
from trainer.training.games import TEACHING
from trainer.training.model.scene import Illustration
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.text import Line

Value = TypeVar("Value")

_TABLES = {  # what each built-in set is known for; "" is a card face down
    "blackjack-17": ("9s", "5h", "3c"),
    "blackjack": ("9s", "5h", "4c"),
    "poker": ("Qs", "Qh", "7c"),
    "poker-bonus": ("8h", "8s", "8d"),
    "poker-home": ("Jd", "8c", "3s"),
    "poker-progressive": ("As", "Ks", "Qs"),
    "poker-uk": ("Kh", "9d", "4h"),
    "poker-face-up": ("Ks", "", ""),
}
_CHIPS = {chip.value: chip for chip in STANDARD_CHIPS}
_RED, _GREEN, _BLACK = _CHIPS[5_00], _CHIPS[25_00], _CHIPS[100_00]


class PictureOption(NamedTuple):
    title: str
    blurb: str
    picture: Illustration


def games() -> dict[str, PictureOption]:
    return {
        game: PictureOption(
            GAME_WORDS[game].title,
            TEACHING[game].blurb,
            Illustration(parse_cards(TEACHING[game].emblem)),
        )
        for game in GAMES
    }


def aims() -> dict[bool, PictureOption]:
    """Returns the aims on offer, keyed by whether the player's strategy comes first."""
    return {
        False: PictureOption(
            _("Learning to deal"),
            _("Read hands, pay bets, pass the audition"),
            Illustration(chips=(_BLACK,) * 3 + (_GREEN,) * 4 + (_RED,) * 5),
        ),
        True: PictureOption(
            _("The player's strategy"),
            _("Know when to play and when to fold"),
            Illustration((*parse_cards("Qs 6h"), None), (_RED,) * 2),
        ),
    }


def table_picture(rules: Rules) -> Illustration:
    """Returns a picture for a rule set: cards for a built-in one, or a house's own chips."""
    if is_built_in(rules) and (cards := _TABLES.get(rules.id)):
        return Illustration(tuple(Card(card) if card else None for card in cards))
    return Illustration(chips=tuple(chip for chip in tray(rules).chips[:3] for _count in range(4)))


def welcome_picture() -> Illustration:
    return Illustration(parse_cards("Qh Ks Ad"), (_GREEN,) * 3 + (_RED,) * 4)


class PictureChoice(QWidget, Generic[Value]):
    def __init__(
        self,
        question: str,
        options: Mapping[Value, PictureOption],
        first_key: int,
        changed: Callable[[Value], object] = lambda value: None,
    ) -> None:
        super().__init__()
        self._changed = changed
        self._tiles = {
            value: PictureTile(
                option.title,
                option.picture,
                partial(self._choose, value),
                key=number_key(index, "Ctrl+"),
                blurb=option.blurb,
            )
            for index, (value, option) in enumerate(options.items(), first_key)
        }
        for tile in self._tiles.values():
            tile.setCheckable(True)
        tiles = row(*((tile, 1) for tile in self._tiles.values()), gap=theme.GAP)
        self.setLayout(column(Line(question, theme.HEADING, bold=True), (tiles, 1), gap=8))
        self.show_chosen(next(iter(options)))

    def show_chosen(self, value: Value) -> None:
        self.value = value
        for each, tile in self._tiles.items():
            tile.setChecked(each == value)

    def _choose(self, value: Value) -> None:
        self.show_chosen(value)
        self._changed(value)
