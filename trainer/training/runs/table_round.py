"""One round at a table, from the bets to the last wager, remembering how it went."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import ENVY
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.training.model.answers import Answer, SettleWager, WagerAction
from trainer.training.model.prompt import LookBack, Prompt, RoundMoment
from trainer.training.model.question import Question
from trainer.training.model.scene import TableScene
from trainer.training.model.table_state import Table
from trainer.training.model.verdict import Judgement, Verdict
from trainer.training.table.chips import stocked
from trainer.training.table.closing import PAY_ENVY, envy_questions
from trainer.training.table.looking_back import describe_move
from trainer.training.table.prompts import table_prompt
from trainer.training.table.referee import judge_move
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.script import next_step
from trainer.training.table.serving import service_question
from trainer.training.table.step_marker import shown_at_table


class TableRound:
    def __init__(self, game: Game, table: Table, level: Level) -> None:
        self.game, self.level = game, level
        self.table = table if table.tray else stocked(game, table)
        self.errors = 0
        self.seconds = 0.0
        self.moments = [RoundMoment(self._scene(), _("The players made their bets."))]

    @property
    def is_over(self) -> bool:
        return self.table.phase is Phase.OVER and next_step(self.game, self.table) is None

    @property
    def has_nothing_to_mark(self) -> bool:
        """Says whether nothing is left to mark. A second try may be left: it is never marked."""
        table = self.table
        if table.is_full_round or table.phase is not Phase.OVER:
            return self.is_over
        to_pay = (table.seat(number) for number, _question in envy_questions(self.game, table))
        return all(ENVY in seat.first_tries for seat in to_pay)

    @property
    def question(self) -> Question:
        """Returns the question in hand while envy is being paid, or a player served."""
        if service := self.table.service:
            return service_question(self.game, service)
        return envy_questions(self.game, self.table)[0][1]

    @property
    def prompt(self) -> Prompt:
        return table_prompt(self.game, self.table, self.level)

    def play(self, move: Answer, seconds: float) -> tuple[tuple[Judgement, ...], Verdict | None]:
        """Makes and marks a move. A right one shows no verdict, so the round keeps its pace."""
        before, made = self.table, move
        step = judge_move(self.game, before, move, corrects=self.level is not Level.EXAM)
        if isinstance(move, WagerAction) and not before.service:
            made = SettleWager(*PAY_ENVY.place(self.game, before), move)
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
