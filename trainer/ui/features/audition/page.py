"""Set up a mock audition, sit it, and look back at earlier ones."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.storage.ids import new_id
from trainer.storage.records.auditions import auditions_of, logged_misses, save_audition
from trainer.training.audition.codes import code_of, spec_from_code
from trainer.training.audition.result import AuditionResult, WrongAnswer, is_repeat
from trainer.training.audition.rules_mark import rules_mark
from trainer.training.audition.run import Audition
from trainer.training.audition.spec import LENGTHS, PASS_MARKS, SEEDS, STRATEGY, AuditionSpec
from trainer.training.audition.wording import outcome
from trainer.training.runs.options import AuditionOptions
from trainer.training.runs.retry import Retry
from trainer.training.runs.run import Run
from trainer.ui.features.audition.miss_view import MissView
from trainer.ui.features.audition.result_view import result_view
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dates import date_and_time
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph
from trainer.ui.kit.layout import STRETCH, Scroller, column, extend, row
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.switch import off_on
from trainer.ui.kit.text import Text, heading
from trainer.ui.play.page import Page
from trainer.ui.play.preference_panel import PreferencePanel
from trainer.ui.state import preferences
from trainer.ui.state.clock import now
from trainer.ui.state.current import State
from trainer.ui.state.routes import MockAuditionRoute, Route


def _described(spec: AuditionSpec) -> str:
    length, strategy = spec.length, spec.questions.get(STRATEGY, 0)
    if length.is_whole_job:
        shift = _(
            "A short warm-up, then a shift of {rounds} rounds with a buy-in, an irregularity, "
            "a large pay and a colour-up, in {minutes:g} minutes."
        )
    else:
        shift = _(
            "A short warm-up, then a shift of {rounds} rounds with a buy-in and an irregularity, "
            "in {minutes:g} minutes."
        )
    needed = _("You need {mark}% in each of payouts, procedure, chip work, calls and pace.")
    extra = ngettext(
        "You need the same on {count} strategy question.",
        "You need the same on {count} strategy questions.",
        strategy,
    )
    return sentences(
        shift.format(rounds=length.rounds, minutes=spec.seconds / 60),
        needed.format(mark=spec.options.pass_mark),
        extra.format(count=strategy) if strategy else "",
    )


class AuditionPage(Page):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._seed = self._new_seed()
        self.header_changed.connect(self._save_progress)
        self._saved_at: tuple[str, int] | None = None
        self._back_to_result: Action = self.open

    @property
    def wants_room(self) -> bool:
        return isinstance(self.content, MissView)

    def _new_seed(self) -> int:
        return self.state.shuffler("audition").randrange(SEEDS)

    def _spec(self) -> AuditionSpec:
        return AuditionSpec(
            self.state.preferences.audition, self._seed, rules_mark(self.state.game.rules)
        )

    def open(self, route: Route | None = None) -> None:
        self._show_front()
        if isinstance(route, MockAuditionRoute):
            self._offer(self._unseen(AuditionOptions()), self.state.game.rules)

    def _unseen(self, options: AuditionOptions) -> AuditionSpec:
        mark = rules_mark(self.state.game.rules)
        while self._has_sat(spec := AuditionSpec(options, self._seed, mark)):
            self._seed = (self._seed + 1) % SEEDS
        return spec

    def _show_front(self) -> None:
        contents, code = Text(wrap=True), Text(bold=True)

        def describe() -> None:
            contents.setText(_described(self._spec()))
            code.setText(_("This test's code: {code}").format(code=code_of(self._spec())))

        note = _(
            "There is no placard, hint or verdict until the end, and the clock does not pause. "
            "Give a class the code and they all sit this same test."
        )
        settings = PreferencePanel(self.state, note, changed=describe)
        settings.add(
            _("Length"),
            "L",
            dict(enumerate(each.name for each in LENGTHS)),
            preferences.AUDITION_LENGTH,
        )
        settings.add(
            _("Pass mark"), "P", {mark: f"{mark}%" for mark in PASS_MARKS}, preferences.PASS_MARK
        )
        settings.add(_("Strategy"), "S", off_on(), preferences.AUDITION_STRATEGY)
        describe()
        top = row(
            (column(contents, code, gap=4), 1),
            Button(_("Enter a code"), "C", self._ask_for_code),
            Button(_("Begin"), "Enter", self.start, Look.GOLD),
        )
        self.display(Scroller(column(top, settings, self._history(), STRETCH, gap=theme.GAP)))

    def _history(self) -> QLayout:
        history = auditions_of(self.state.database, self.state.trainee)
        layout = column(heading(_("Your auditions")), gap=4)
        if not history:
            return extend(
                layout, Text(_("None yet. A short one takes seven minutes."), theme.SMALL, "muted")
            )
        for result in reversed(history):
            label = f"{date_and_time(result.time)}  ·  {result.rules_name}  ·  {result.code}"
            ending = outcome(result)
            if is_repeat(result, history):
                ending = _("{outcome} (repeat)").format(outcome=ending)
            extend(
                layout,
                ListRow(
                    label,
                    ending,
                    "right" if result.passed else "wrong",
                    partial(self._show, result),
                ),
            )
        return layout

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
        body = [paragraph(_described(spec))]
        if rules != self.state.game.rules:
            body.append(
                paragraph(
                    _(
                        "It was made under different rules, or another version of yours: {name}."
                    ).format(name=rules.name),
                    "accent",
                )
            )
        if self._has_sat(spec):
            body.append(
                paragraph(
                    _("You have sat this test before, so it will show as a repeat."), "accent"
                )
            )
        dialog = Dialog(
            self, _("Audition {code}").format(code=code_of(spec)), *body, close=_("Cancel")
        )
        dialog.offer(_("Begin"), "Enter", partial(self._begin, spec, rules)).open()

    def start(self, route: Route | None = None) -> None:
        spec, self._seed = self._spec(), self._new_seed()
        self._begin(spec, self.state.game.rules)

    def _begin(self, spec: AuditionSpec, rules: Rules) -> None:
        self.play(Audition(game_for(rules), new_id(), spec, now(), repeat=self._has_sat(spec)))

    def _has_sat(self, spec: AuditionSpec) -> bool:
        return any(
            each.code == code_of(spec)
            for each in auditions_of(self.state.database, self.state.trainee)
        )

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

        warning = paragraph(_("It will be recorded as abandoned. The clock is still running."))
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
        self.display(MissView(game, misses, index, self._back_to_result))

    def _show(self, result: AuditionResult, *, just_sat: bool = False) -> None:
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
                (lambda: self.play(Retry(game, new_id(), missed))) if missed else None,
            )
        )
