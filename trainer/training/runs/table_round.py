"""One round at a table, from the bets to the last wager, remembering how it went."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import ENVY
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.training.dealing.table import Table
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import Answer, WagerAction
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
from trainer.training.table.steps import Referee


class TableRound:
    def __init__(self, game: Game, table: Table, level: Level) -> None:
        self.game, self.level = game, level
        self.table = stocked(game, table)
        self.errors = 0
        self.seconds = 0.0
        self.moments = [RoundMoment(self._scene(), _("The players made their bets."))]
        self._envy: list[tuple[int, Question]] = []

    @property
    def is_over(self) -> bool:
        return self.table.phase is Phase.OVER and not self._envy

    @property
    def question(self) -> Question:
        """While envy is being paid."""
        return self._envy[0][1]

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
        before, step = self.table, self._step(move)
        self.seconds += seconds
        self.table = step.table
        wrong = [each for each in step.judgements if not each.verdict.grade.is_right]
        self.errors += len(wrong)
        told = [step.remark] if step.remark else wrong or [j for j in step.judgements if j.told]
        verdict = None
        if told:
            verdict = (
                told[0].verdict
                if before.phase is Phase.OVER
                else shown_at_table(self.game, before, told)
            )
        self._remember(move, verdict)
        if (
            self.level is Level.GUIDED
            and self.table.phase is Phase.SETTLE
            and not self.table.in_hand
        ):
            self.table = replace(self.table, in_hand=self.table.open_seats[0].number)
        return step.judgements, verdict

    def _step(self, move: Answer) -> Step:
        if not self._envy:
            step = Referee(
                self.game, self.table, move, corrects=self.level is not Level.EXAM
            ).step()
            if step.table.phase is Phase.OVER:
                self._envy = envy_questions(self.game, step.table)
            return step
        seat, question = self._envy.pop(0)
        verdict = DRILLS["payout"].mark(self.game, question, move)
        action = move if self.level is Level.EXAM or verdict.grade.is_right else verdict.expected
        assert isinstance(action, WagerAction)
        table = carry_out(self.game, self.table, seat, ENVY, action)
        return Step(table, (Judgement(question, move, verdict, seat),))

    def _scene(self) -> TableScene:
        return table_scene(self.game, self.table, self.level)

    def _remember(self, move: Answer, verdict: Verdict | None) -> None:
        if self.level is Level.EXAM:
            return
        if verdict is None:
            self.moments.append(RoundMoment(self._scene(), describe_move(self.game, move)))
        else:
            why, wrong = sentences(verdict.diagnosis, verdict.why), not verdict.grade.is_right
            self.moments.append(RoundMoment(verdict.scene, verdict.headline, why, wrong))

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
