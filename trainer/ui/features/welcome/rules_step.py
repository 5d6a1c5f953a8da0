"""The welcome's last question: which of a game's rule sets."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.rules.library import USUAL_RULES, is_built_in
from trainer.training.games import TEACHING
from trainer.training.model.placard import limits_text
from trainer.training.study.rule_picker import at_a_glance, detail
from trainer.ui.features.welcome.choices import table_picture
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import Scroller, column
from trainer.ui.kit.long_work import Background
from trainer.ui.kit.text import Line, Text

_ACROSS = 3
_DETAIL_HEIGHT = 54


def is_usual(rules: Rules) -> bool:
    return is_built_in(rules) and rules.id == USUAL_RULES[rules.game]


class RulesStep(QWidget):
    def __init__(
        self, sets: Mapping[str, Rules], key: str, chosen: Callable[[str], object]
    ) -> None:
        """Offers the `sets` (by id or path) for the same game as `key`, with `key` chosen."""
        super().__init__()
        game = sets[key].game
        self._sets, self._chosen = sets, chosen
        offered = [each for each, rules in sets.items() if rules.game == game]
        self._tiles = {each: self._tile(each, index) for index, each in enumerate(offered)}
        self._glance = Text("", theme.BODY - 1, wrap=True)
        self._detail = Text("", theme.SMALL, "muted", wrap=True)
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._detail.setMinimumHeight(_DETAIL_HEIGHT)  # so that nothing moves when its words arrive
        self._solving = Background[str](self, self._detail.setText)
        grid = QGridLayout()
        grid.setSpacing(10)
        for index, tile in enumerate(self._tiles.values()):
            grid.addWidget(tile, *divmod(index, _ACROSS))
        self.setLayout(
            column(
                Line(TEACHING[game].which_rules, theme.TITLE, bold=True),
                Text(_("You can change the rules at any time."), tone="muted"),
                4,
                (Scroller(column(grid)), 1),
                4,
                self._glance,
                self._detail,
                gap=6,
            )
        )
        self._choose(key)

    def _tile(self, key: str, index: int) -> PictureTile:
        rules = self._sets[key]
        if is_built_in(rules):
            title = TEACHING[rules.game].short_name(game_for(rules))
            note = (
                _("Not sure? Choose this") if is_usual(rules) else limits_text(rules, rules.limits)
            )
        else:
            title, note = rules.title, _("House rules on this computer")
        choose = partial(self._choose, key)
        tile = PictureTile(title, table_picture(rules), choose, key=number_key(index), note=note)
        tile.setCheckable(True)
        return tile

    def _choose(self, key: str) -> None:
        for each, tile in self._tiles.items():
            tile.setChecked(each == key)
        self._glance.setText(at_a_glance(self._sets[key]))
        self._detail.clear()
        self._solving.calculate(partial(detail, game_for(self._sets[key])))
        self._chosen(key)
