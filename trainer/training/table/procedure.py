"""Puts a stored step of a round again, and words the verdict on any step."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.words import counted
from trainer.training.dealing.table import Phase, Table
from trainer.training.drills.drill import Marker
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.verdict import Verdict
from trainer.training.table.steps import PROCEDURE, Judgement, Referee
from trainer.training.table.view import Level, table_prompt, table_scene


def shown_at_table(game: Game, table: Table, marks: list[Judgement]) -> Verdict:
    """The first mark's verdict, over the table as it stood, with the wager in question settled."""
    mark = marks[0]
    if mark.question.drill == "payout":
        table = table.with_seat(mark.seat, settled=(*table.seat(mark.seat).settled, mark.wager))
    elif mark.question.drill == "qualify":
        table = table if game.redeals else replace(table, phase=Phase.SETTLE)
    scene = table_scene(game, table, Level.UNGUIDED)
    more = f" ({counted(len(marks) - 1, 'more error')} here: see the summary.)" if marks[1:] else ""
    return replace(
        mark.verdict,
        why=mark.verdict.why + more,
        scene=replace(scene, in_hand=mark.seat or scene.in_hand, spotlight=mark.wager),
    )


class Procedure(Marker):
    id = PROCEDURE
    title = "Running the table"

    def prompt(self, game: Game, question: Question) -> Prompt:
        assert question.table is not None
        return table_prompt(game, question.table, Level.UNGUIDED)

    def mark(self, game: Game, question: Question, answer: str) -> Verdict:
        assert question.table is not None
        marks = Referee(game, question.table, answer).step().marks
        about = [mark for mark in marks if mark.question.skill == question.skill]
        return shown_at_table(game, question.table, about[:1] or list(marks))
