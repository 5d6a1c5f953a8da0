"""One round at a table, from the bets to the last wager, remembering how it went."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import ENVY
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.training.dealing.table import Table
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import Answer, SettleWager, WagerAction
from trainer.training.questions.prompt import LookBack, Prompt, RoundMoment
from trainer.training.questions.question import Question
from trainer.training.questions.scene import TableScene
from trainer.training.questions.verdict import Verdict
from trainer.training.table.chips import carry_out, stocked
from trainer.training.table.envy import envy_questions
from trainer.training.table.judgement import Judgement, Step
from trainer.training.table.looking_back import describe_move
from trainer.training.table.procedure import shown_at_table
from trainer.training.table.prompts import table_prompt
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.serving import service_question
from trainer.training.table.steps import Referee
from trainer.training.table.tries import Fate, rule_on


class TableRound:
    def __init__(self, game: Game, table: Table, level: Level) -> None:
        self.game, self.level = game, level
        self.table = table if table.tray else stocked(game, table)
        self.errors = 0
        self.seconds = 0.0
        self.moments = [RoundMoment(self._scene(), _("The players made their bets."))]
        self._envy: list[tuple[int, Question]] = []
        self._is_second_try = False  # at the first of those

    @property
    def is_over(self) -> bool:
        is_clear = self.table.hands_clear or not self.table.is_full_round
        return self.table.phase is Phase.OVER and not self._envy and is_clear

    @property
    def has_nothing_to_mark(self) -> bool:
        if self.table.is_full_round:
            return self.is_over
        return self.table.phase is Phase.OVER and not self.envy_to_mark

    @property
    def envy_to_mark(self) -> int:
        return len(self._envy) - self._is_second_try

    @property
    def question(self) -> Question:
        """While envy is being paid, or a player served."""
        service = self.table.service
        return service_question(self.game, service) if service else self._envy[0][1]

    @property
    def prompt(self) -> Prompt:
        if self._envy:
            prompt = DRILLS["payout"].prompt(self.game, self.question)
            return replace(
                prompt, text=_("Seat {seat}: is any envy due?").format(seat=self._envy[0][0])
            )
        return table_prompt(self.game, self.table, self.level)

    def play(self, move: Answer, seconds: float) -> tuple[tuple[Judgement, ...], Verdict | None]:
        """A right step passes without a verdict, so that the round keeps its pace."""
        before, made = self.table, move
        if self._envy:
            assert isinstance(move, WagerAction)
            made, step = SettleWager(self._envy[0][0], ENVY, move), self._pay_envy(move)
        else:
            step = self._step(move)
        self.seconds += seconds
        self.table = step.table
        wrong = [each for each in step.judgements if not each.verdict.grade.is_right]
        self.errors += len(wrong)
        told = [step.remark] if step.remark else wrong or [j for j in step.judgements if j.told]
        show = partial(shown_at_table, self.game, before, shows_meanings=self.level is Level.GUIDED)
        shown = [show([judged]) for judged in told]
        if self.level is not Level.EXAM:
            self._remember(made, shown, are_errors=bool(wrong))
        if (
            self.level is Level.GUIDED
            and self.table.phase is Phase.SETTLE
            and not self.table.in_hand
        ):
            self.table = replace(self.table, in_hand=self.table.open_seats[0].number)
        if len(told) > 1:  # told as one, which counts the others
            return step.judgements, show(told)
        return step.judgements, shown[0] if shown else None

    def _step(self, move: Answer) -> Step:
        step = Referee(self.game, self.table, move, corrects=self.level is not Level.EXAM).step()
        if step.table.phase is Phase.OVER and self.table.phase is not Phase.OVER:
            self._envy = envy_questions(self.game, step.table)
        return step

    def _pay_envy(self, action: WagerAction) -> Step:
        seat, question = self._envy[0]
        verdict = DRILLS["payout"].mark(self.game, question, action)
        judged = Judgement(question, action, verdict, seat, told=verdict.is_untidy)
        corrects = self.level is not Level.EXAM
        ruling = rule_on(judged, action, is_second_try=self._is_second_try, corrects=corrects)
        self._is_second_try = ruling.fate is Fate.TAKEN_BACK
        if self._is_second_try:
            return ruling.step(self.table)
        self._envy.pop(0)
        done = action if ruling.fate is Fate.STANDS else verdict.expected
        assert isinstance(done, WagerAction)
        return ruling.step(carry_out(self.game, self.table, seat, ENVY, done))

    def _scene(self) -> TableScene:
        return table_scene(self.game, self.table, self.level)

    def _remember(self, move: Answer, verdicts: list[Verdict], *, are_errors: bool) -> None:
        if not verdicts:
            self.moments.append(RoundMoment(self._scene(), describe_move(self.game, move)))
        for verdict in verdicts:
            why = sentences(verdict.diagnosis, verdict.why)
            self.moments.append(RoundMoment(verdict.scene, verdict.headline, why, are_errors))

    def look_back(self, number: int, onward: str) -> Prompt:
        if self.errors:
            headline = ngettext(
                "Round {number} is over, with {count} error.",
                "Round {number} is over, with {count} errors.",
                self.errors,
            )
        else:
            headline = _("Round {number} is over, with no errors.")
        pace = _("It took {seconds} s. You can step back through it.").format(
            seconds=round(self.seconds)
        )
        ask = LookBack(tuple(self.moments), onward)
        return Prompt(headline.format(number=number, count=self.errors), self._scene(), ask, pace)
