"""The first run: a name, a game and its rules."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from trainer import APP_NAME
from trainer.engine.cards import parse_cards
from trainer.engine.errors import InputError
from trainer.engine.games import GAME_WORDS, GAMES, game_for
from trainer.engine.rules.house import Rules
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.storage.people.names import LONGEST_NAME, tidy_name
from trainer.storage.rules.library import BUILT_IN, RuleLibrary
from trainer.training.study.rule_picker import detail, game_intro, short_answer
from trainer.ui.features.welcome.game_tile import GameTile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Field
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, Slot, column, holding, row
from trainer.ui.kit.text import Text
from trainer.ui.kit.tile import Tile

_PICTURES = {"blackjack": "As Kh 5c", "poker": "7d 8d 9d"}


class Welcome(QWidget):
    chosen = Signal(str, str)  # the trainee's name, and the rules' id or path
    name_typed = Signal(str)
    files_wanted = Signal()

    def __init__(self, library: RuleLibrary, name: str, rules: str, notice: str) -> None:
        super().__init__()
        self._sets = {each.id: each for each in library.choices(rules)[0]}
        if rules and rules not in self._sets:
            self._sets[rules] = library.find(rules)
        self._rules = ""
        self._name = Field(_("Your name"), name, LONGEST_NAME)
        self._name.setFixedWidth(320)
        self._problem = Text(notice, theme.SMALL, "wrong", wrap=True)
        self._name.textEdited.connect(self._problem.clear)
        self._name.textChanged.connect(self.name_typed)
        self._games = {game: self._game_tile(game, index) for index, game in enumerate(GAMES)}
        self._answers: dict[str, Tile] = {}
        self._question = Slot()
        form = holding(
            column(
                Text(
                    _("Welcome to {program}").format(program=APP_NAME), theme.DISPLAY - 4, bold=True
                ),
                row(
                    Text(_("What is your name?"), bold=True), self._name, (self._problem, 1), gap=14
                ),
                Text(_("Which game are you learning?"), bold=True),
                row(*self._games.values()),
                self._question,
                row(
                    (Text(_("You can change the rules at any time."), theme.SMALL, "muted"), 1),
                    Button(_("Open a rule or progress file"), "Ctrl+O", self.files_wanted.emit),
                    Button(_("Start"), "Enter", self._start, Look.GOLD),
                ),
                gap=12,
            )
        )
        form.setFixedWidth(900)
        self.setLayout(column(Scroller(column(STRETCH, row(STRETCH, form, STRETCH), STRETCH))))
        self.setFocusProxy(self._name)
        self._choose_rules(rules or BUILT_IN[0])

    def _game_tile(self, game: str, index: int) -> Tile:
        default = next(key for key, rules in self._sets.items() if rules.game == game)
        choose, cards = partial(self._choose_rules, default), parse_cards(_PICTURES[game])
        tile = GameTile(
            GAME_WORDS[game].title,
            game_intro(game).blurb,
            number_key(index, "Ctrl+"),
            choose,
            cards,
        )
        tile.setCheckable(True)
        return tile

    def _choose_rules(self, key: str) -> None:
        game, self._rules = self._sets[key].game, key
        if key not in self._answers:
            self._ask_about(game)
        for each, tile in self._games.items():
            tile.setChecked(each == game)
        for each, tile in self._answers.items():
            tile.setChecked(each == key)

    def _ask_about(self, game: str) -> None:
        sets = {key: rules for key, rules in self._sets.items() if rules.game == game}
        self._answers = {
            key: self._answer_tile(key, rules, index)
            for index, (key, rules) in enumerate(sets.items())
        }
        question = Text(game_intro(game).question, bold=True)
        self._question.put(column(question, *self._answers.values(), gap=6))
        chain = [*self._games.values(), *self._answers.values()]
        for before, after in pairwise(chain):
            self.setTabOrder(before, after)

    def _answer_tile(self, key: str, rules: Rules, index: int) -> Tile:
        game = game_for(rules)
        title = short_answer(game) if key in BUILT_IN else rules.name
        if index == 0:
            title += "  ·  " + _("Not sure? Choose this")
        shortcut = number_key(index + len(GAMES), "Ctrl+")
        tile = Tile(title, detail(game), shortcut, partial(self._choose_rules, key))
        tile.setCheckable(True)
        return tile

    def _start(self) -> None:
        try:
            self.chosen.emit(tidy_name(self._name.text()), self._rules)
        except InputError as error:
            typed = self._name.text().strip()
            self._problem.setText(
                f"{capitalised(str(error))}." if typed else _("Type a name first.")
            )
            self._name.setFocus(Qt.FocusReason.OtherFocusReason)
