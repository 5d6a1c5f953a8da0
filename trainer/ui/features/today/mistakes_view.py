"""The missed questions that are still open, the costliest first."""

from collections.abc import Callable

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.engine.rules.documents import plays_alike
from trainer.language import _
from trainer.storage.records.derived import open_misses
from trainer.storage.records.logged import LoggedAttempt
from trainer.training.drills import marker_for
from trainer.training.model.question import question_from_json
from trainer.training.model.scene import ChartScene
from trainer.training.model.verdict import Verdict
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dates import short_date_and_time
from trainer.ui.play.miss_view import MissView
from trainer.ui.state.current import State

_MOST_SHOWN = 500


def mistakes_view(
    state: State, leave: Action, retry: Callable[[list[LoggedAttempt]], object]
) -> MissView | None:
    """Returns None if there are none: an import from the command line can clear them."""
    misses = open_misses(state.records, state.trainee, state.game.rules, _MOST_SHOWN)
    if not misses:
        return None

    def miss_at(index: int) -> tuple[Game, str, Verdict]:
        game, attempt = game_for(misses[index].rules), misses[index].as_counted
        marker, question = marker_for(attempt.drill), question_from_json(attempt.question)
        prompt, when = marker.prompt(game, question), short_date_and_time(attempt.time)
        if not plays_alike(game.rules, state.game.rules):
            when = _("{date}, under the rules of that time").format(date=when)
        verdict = marker.mark(game, question, marker.stored_answer(attempt.answer))
        is_told_on_the_felt = verdict.reasons or isinstance(verdict.scene, ChartScene)
        as_asked = verdict if is_told_on_the_felt else replace(verdict, scene=prompt.scene)
        return game, f"{when}  ·  {prompt.text}", as_asked

    again = Button(_("Retry from here"), "Enter", lambda: retry(misses[view.index :]), Style.SMALL)
    view: MissView = MissView(len(misses), miss_at, leave, again)
    return view
