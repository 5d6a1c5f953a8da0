"""Missed questions, one at a time, as they were asked."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.engine.figures import number_text
from trainer.engine.games import game_for
from trainer.engine.rules.documents import plays_alike
from trainer.language import _
from trainer.storage.records.derived import count_open_misses, open_misses
from trainer.training.drills import marker_for
from trainer.training.model.question import question_from_json
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dates import short_date_and_time
from trainer.ui.kit.layout import Slot, column, row
from trainer.ui.kit.text import Line
from trainer.ui.play.stage import Stage
from trainer.ui.play.verdict_view import VerdictView
from trainer.ui.state.current import State


class MistakesView(QWidget):
    def __init__(self, state: State, leave: Action, retry_from: Callable[[int], object]) -> None:
        super().__init__()
        self._state, self._leave = state, leave
        self._count = count_open_misses(state.records, state.trainee, state.game.rules)
        self._index = 0
        self._asked, self._stage = Line("", theme.BODY - 1, "muted"), Slot()
        newer = Button(_("Newer"), "Backspace", lambda: self._show(self._index - 1), Style.SMALL)
        retry = Button(_("Retry from here"), "Enter", lambda: retry_from(self._index), Style.SMALL)
        self.setLayout(column(row((self._asked, 1), newer, retry), (self._stage, 1), gap=8))
        self._show(0)

    def _show(self, index: int) -> None:
        state, self._index = self._state, index % self._count
        found = open_misses(state.records, state.trainee, state.game.rules, 1, self._index)
        if not found:  # cleared by an import from the command line
            self._leave()
            return
        game, attempt = game_for(found[0].rules), found[0].as_counted
        marker, question = marker_for(attempt.drill), question_from_json(attempt.question)
        prompt = marker.prompt(game, question)
        when = short_date_and_time(attempt.time)
        if not plays_alike(game.rules, state.game.rules):
            when = _("{date}, under the rules of that time").format(date=when)
        which = _("{number} of {count}").format(
            number=number_text(self._index + 1), count=number_text(self._count)
        )
        self._asked.setText("  ·  ".join((which, when, prompt.text)))
        stage, told = (
            Stage(game, (_("Back"), self._leave), None),
            VerdictView(lambda: self._show(self._index + 1)),
        )
        stage.felt.show_scene(prompt.scene, motion=False)
        told.show_verdict(
            marker.mark(game, question, marker.stored_answer(attempt.answer)), _("Older")
        )
        stage.below.put(told)
        self._stage.put(stage)
