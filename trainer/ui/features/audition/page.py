"""Set up a mock audition, sit it, and look back at earlier ones."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.ids import new_id
from trainer.storage.records.auditions import auditions_of, logged_misses, save_audition
from trainer.training.audition.codes import code_of, spec_from_code
from trainer.training.audition.result import AuditionResult, WrongAnswer, is_repeat
from trainer.training.audition.rules_mark import rules_mark
from trainer.training.audition.run import Audition
from trainer.training.audition.spec import SEEDS, AuditionSpec
from trainer.training.audition.wording import (
    minutes_allowed,
    title_of_test,
    what_to_expect,
)
from trainer.training.results.attempt import Attempt
from trainer.training.runs.options import AuditionOptions
from trainer.training.runs.retry import Retry
from trainer.training.runs.run import Run
from trainer.training.table import samples
from trainer.ui.features.audition.front import front
from trainer.ui.features.audition.miss_view import MissView
from trainer.ui.features.audition.options import show_options
from trainer.ui.features.audition.result_view import result_view
from trainer.ui.features.audition.scores import ResultRow
from trainer.ui.felt.snapshot import SnapshotView
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph
from trainer.ui.kit.layout import Scroller
from trainer.ui.kit.scrolling import scroll_back_to
from trainer.ui.play.page import Page
from trainer.ui.state.clock import now
from trainer.ui.state.current import State
from trainer.ui.state.routes import MockAuditionRoute, Route

_PICTURE_HEIGHT = 220


class AuditionPage(Page):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._seed = self._new_seed()
        self.header_changed.connect(self._save_progress)
        self._saved_at: tuple[str, int] | None = None
        self._back_to_result: Callable[..., object] = self.open

    @property
    def wants_room(self) -> bool:
        return isinstance(self.content, MissView)

    def _new_seed(self) -> int:
        return self.state.shuffler("audition").randrange(SEEDS)

    def _spec(self) -> AuditionSpec:
        return self._unseen(self.state.preferences.audition)

    def open(self, route: Route | None = None) -> None:
        self._show_front()
        if isinstance(route, MockAuditionRoute):
            self._offer(self._unseen(AuditionOptions()), self.state.game.rules)

    def _unseen(self, options: AuditionOptions) -> AuditionSpec:
        mark, sat = rules_mark(self.state.game.rules), self._codes_sat()
        while code_of(spec := AuditionSpec(options, self._seed, mark)) in sat:
            self._seed = (self._seed + 1) % SEEDS
        return spec

    def _show_front(self) -> None:
        state = self.state
        options = partial(show_options, self, state, self._spec, self._show_front)
        buttons = (
            Button(_("Begin"), "Enter", self.start, Look.GOLD),
            Button(_("Options"), "O", options),
            Button(_("Enter a code"), "C", self._ask_for_code),
        )
        history = auditions_of(state.database, state.trainee)
        earlier = [
            ResultRow(result, is_repeat(result, history), partial(self._show, result))
            for result in reversed(history)
        ]
        self.display(front(state.game, self._spec(), buttons, earlier))

    def _ask_for_code(self) -> None:
        ask_for_text(self, _("Enter the code"), "", 30, self._use_code)

    def _use_code(self, code: str) -> None:
        spec = spec_from_code(code)
        current = self.state.game.rules
        matching = [
            r
            for r in (current, *self.state.library.listing()[0])
            if rules_mark(r) == spec.rules_mark
        ]
        if not matching:
            raise InputError(
                _("this code is for rules that this computer lacks: ask for their file")
            )
        self._offer(spec, matching[0])

    def _offer(self, spec: AuditionSpec, rules: Rules) -> None:
        table = SnapshotView(samples.dealer_turned(game_for(rules)), _("The table"))
        table.setMinimumHeight(_PICTURE_HEIGHT)
        body = [table, paragraph(what_to_expect(spec))]
        if rules != self.state.game.rules:
            body.append(
                paragraph(
                    _(
                        "This test uses different rules, or another version of yours: {name}."
                    ).format(name=rules.name),
                    "accent",
                )
            )
        if code_of(spec) in self._codes_sat():
            body.append(
                paragraph(
                    _("You have taken this test before, so it will show as a repeat."), "accent"
                )
            )
        title = f"{title_of_test(spec)}  ·  {minutes_allowed(spec)}"
        dialog = Dialog(self, title, *body, close=_("Not now"))
        dialog.offer(_("Begin"), "Enter", partial(self._begin, spec, rules)).open()

    def start(self, route: Route | None = None) -> None:
        self._begin(self._spec(), self.state.game.rules)

    def _begin(self, spec: AuditionSpec, rules: Rules) -> None:
        if spec.seed == self._seed:  # or a test of another length would begin with the same cards
            self._seed = self._new_seed()
        repeat = code_of(spec) in self._codes_sat()
        self.play(Audition(game_for(rules), new_id(), spec, now(), repeat=repeat))

    def _codes_sat(self) -> set[str]:
        return {each.code for each in auditions_of(self.state.database, self.state.trainee)}

    def _save_result(self, audition: Audition) -> AuditionResult:
        result = audition.result()
        self.state.save_for_trainee(partial(save_audition, result=result))
        return result

    def _save_progress(self) -> None:
        run = self.run_view.run if self.run_view else None
        if isinstance(run, Audition):
            reached = (run.id, sum(section.tally.attempts for section in run.sections))
            if reached != self._saved_at:
                self._saved_at = reached
                self._save_result(run)

    def confirm_leaving(self, leave: Action) -> None:
        run = self.run_view.run if self.run_view else None
        if not isinstance(run, Audition):
            leave()
            return

        def abandon() -> None:
            if self.run_view:  # or the time ran out while they were deciding
                self._show(self._save_result(run))
            leave()

        warning = paragraph(
            _("If you leave, you do not pass this test. The clock is still running.")
        )
        Dialog(self, _("Leave the audition?"), warning, close=_("Carry on")).offer(
            _("Leave"), "L", abandon, Look.PLAIN
        ).open()

    def finish(self, run: Run) -> None:
        if not isinstance(run, Audition):  # their misses, practised
            if run.tally.attempts:
                super().finish(run)
            else:
                self._back_to_result()
        elif run.is_over:
            self._show(self._save_result(run), just_sat=True)
        else:
            self.confirm_leaving(lambda: None)

    def after(self, run: Run) -> Sequence[Button]:
        return [Button(_("Back"), "Esc", self._back_to_result)]

    def _open_miss(self, game: Game, misses: Sequence[WrongAnswer], index: int) -> None:
        self._keep_place()
        self.display(MissView(game, misses, index, self._back_to_result))

    def _practise(self, game: Game, missed: list[Attempt]) -> None:
        self._keep_place()
        self.play(Retry(game, new_id(), missed))

    def _keep_place(self) -> None:
        if scroller := self._scroller():
            place = scroller.verticalScrollBar().value()
            self._back_to_result = partial(self._back_to_result, place=place)

    def _scroller(self) -> Scroller | None:
        return self.content.findChild(Scroller) if self.content else None

    def _show(self, result: AuditionResult, *, just_sat: bool = False, place: int = 0) -> None:
        state = self.state
        repeat = is_repeat(result, auditions_of(state.database, state.trainee))
        back = Button(_("Back"), "Esc", self.open)
        self._back_to_result = partial(self._show, result, just_sat=just_sat)
        logged = logged_misses(state.database, result)
        missed, misses = [entry.attempt for entry in logged], result.wrong_answers
        if len(missed) == len(
            result.stored_notes
        ):  # an old result has only words; the log has more
            misses = misses or tuple(WrongAnswer(a.drill, a.question, a.answer) for a in missed)
        rules = result.rules or next((entry.rules for entry in logged), None)
        game = game_for(rules) if rules else state.game
        self.display(
            result_view(
                self,
                result,
                state.trainee.name,
                repeat,
                [back, *(self.move_button(result.id) if just_sat else ())],
                partial(self._open_miss, game, misses) if misses else None,
                partial(self._practise, game, missed) if missed else None,
            )
        )
        if place and (scroller := self._scroller()):
            scroll_back_to(scroller, place)
