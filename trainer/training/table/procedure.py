"""Puts a stored step of a round again, and words the verdict on any step."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.words import sentences
from trainer.language import Translated, ngettext
from trainer.training.dealing.table import Table
from trainer.training.drills.drill import Marker
from trainer.training.questions.answer_text import AnswerKind
from trainer.training.questions.answers import Answer
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.verdict import Verdict
from trainer.training.table.judgement import PROCEDURE, Judgement
from trainer.training.table.steps import Referee
from trainer.training.table.view import Level, table_prompt, table_scene


def shown_at_table(game: Game, table: Table, marks: list[Judgement]) -> Verdict:
    """The first mark's verdict, over the table as it stood, with the wager in question settled."""
    mark = marks[0]
    if mark.question.drill == "payout":
        table = table.with_seat(mark.seat, settled=(*table.seat(mark.seat).settled, mark.wager))
    elif mark.question.drill == "qualify":
        table = replace(table, phase=game.phase_after(table.phase, table.dealer))
    scene = table_scene(game, table, Level.UNGUIDED)
    others = len(marks) - 1
    more = ngettext(
        "The summary has {count} more error from here.",
        "The summary has {count} more errors from here.",
        others,
    )
    return replace(
        mark.verdict,
        why=sentences(mark.verdict.why, more.format(count=others) if others else ""),
        scene=replace(scene, in_hand=mark.seat or scene.in_hand, spotlight=mark.wager),
    )


class Procedure(Marker):
    id = PROCEDURE
    title = Translated("Running the table")
    answer_kind = AnswerKind.MOVE

    def prompt(self, game: Game, question: Question) -> Prompt:
        assert question.table is not None
        return table_prompt(game, question.table, Level.UNGUIDED)

    def mark(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert question.table is not None
        marks = Referee(game, question.table, answer).step().judgements
        about = [mark for mark in marks if mark.question.skill == question.skill]
        return shown_at_table(game, question.table, about[:1] or list(marks))
