"""The first run: a name, a game and its rules."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer import APP_NAME
from trainer.engine.cards import parse_cards
from trainer.engine.errors import InputError
from trainer.engine.games import GAME_WORDS, GAMES, game_for
from trainer.engine.rules.house import Rules
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.storage.people.names import LONGEST_NAME, tidy_name
from trainer.storage.rules.library import USUAL_RULES, RuleLibrary, is_built_in
from trainer.training.study.rule_picker import at_a_glance, detail, game_intro, short_answer
from trainer.ui.features.welcome.game_tile import GameTile
from trainer.ui.kit import theme
from trainer.ui.kit.background import Background
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Field
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, Slot, column, holding, row
from trainer.ui.kit.text import Text
from trainer.ui.kit.tile import Tile

_PICTURES = {"blackjack": "As Kh 5c", "poker": "7d 8d 9d"}
_ACROSS = 3


def _is_usual(rules: Rules) -> bool:
    return is_built_in(rules) and rules.id == USUAL_RULES[rules.game]


def _rank(rules: Rules) -> tuple[bool, bool]:
    """A house's own rules come first, and then those for someone who is not sure."""
    return is_built_in(rules), not _is_usual(rules)


class Welcome(QWidget):
    chosen = Signal(str, str)  # the trainee's name, and the rules' id or path
    name_typed = Signal(str)
    files_wanted = Signal()

    def __init__(self, library: RuleLibrary, name: str, rules: str, notice: str) -> None:
        super().__init__()
        self._sets = {each.id: each for each in sorted(library.choices(rules)[0], key=_rank)}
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
        self._detail = Text("", theme.SMALL, "muted", wrap=True)
        self._solving = Background[str](self, self._detail.setText)
        questions = column(
            STRETCH,
            Text(_("Welcome to {program}").format(program=APP_NAME), theme.DISPLAY - 4, bold=True),
            row(Text(_("What is your name?"), bold=True), self._name, (self._problem, 1), gap=14),
            Text(_("Which game are you learning?"), bold=True),
            row(*self._games.values()),
            self._question,
            STRETCH,
        )
        buttons = row(
            (self._detail, 1),
            Button(_("Open a rule or progress file"), "Ctrl+O", self.files_wanted.emit),
            Button(_("Start"), "Enter", self._start, Look.GOLD),
        )
        self._detail.setMinimumHeight(58)  # so that nothing moves when its words arrive
        form = holding(column((Scroller(questions), 1), buttons, gap=6, margin=8))
        form.setFixedWidth(950)
        form.setMaximumHeight(640)
        self.setLayout(row(STRETCH, form, STRETCH))
        self.setFocusProxy(self._name)
        self._choose_rules(rules or next(iter(self._sets)))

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
        self._detail.clear()
        self._solving.request(partial(detail, game_for(self._sets[key])))

    def _ask_about(self, game: str) -> None:
        sets = {key: rules for key, rules in self._sets.items() if rules.game == game}
        self._answers = {
            key: self._answer_tile(key, rules, index)
            for index, (key, rules) in enumerate(sets.items())
        }
        question = row(
            Text(game_intro(game).question, bold=True),
            STRETCH,
            Text(_("You can change the rules at any time."), theme.SMALL, "muted"),
        )
        grid = QGridLayout()
        grid.setSpacing(8)
        for index, tile in enumerate(self._answers.values()):
            grid.addWidget(tile, *divmod(index, _ACROSS))
        self._question.put(column(question, grid, gap=8))
        chain = [*self._games.values(), *self._answers.values()]
        for before, after in pairwise(chain):
            self.setTabOrder(before, after)

    def _answer_tile(self, key: str, rules: Rules, index: int) -> Tile:
        title = short_answer(game_for(rules)) if is_built_in(rules) else rules.name
        note = _("Not sure? Choose this") if _is_usual(rules) else ""
        note = note if is_built_in(rules) else _("House rules on this computer")
        shortcut, choose = number_key(index + len(GAMES), "Ctrl+"), partial(self._choose_rules, key)
        tile = Tile(title, at_a_glance(rules), shortcut, choose, note=note)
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
