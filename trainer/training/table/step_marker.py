"""Puts a stored step of a round again, and words the verdict on any step."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.stakes import ENVY
from trainer.engine.words import sentences
from trainer.language import Translated, ngettext
from trainer.training.drills import TABLE_STEP
from trainer.training.drills.drill import Marker
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer
from trainer.training.model.prompt import Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import Scene, Spot, TableScene
from trainer.training.model.table_state import Table
from trainer.training.model.verdict import Judgement, Verdict
from trainer.training.table.prompts import table_prompt
from trainer.training.table.referee import judge_move
from trainer.training.table.restoring import with_chips
from trainer.training.table.scenes import Level, table_scene


def shown_at_table(
    game: Game, table: Table, judgements: Sequence[Judgement], *, shows_meanings: bool = False
) -> Verdict:
    """Returns the first verdict, over the table as it stood, leaning in to where it happened."""
    first, others = judgements[0], len(judgements) - 1
    if first.question.table is None and (table.service or first.question.wager == ENVY):
        return first.verdict  # which has a scene of its own
    table = with_chips(game, table)
    if first.question.drill == "qualify":
        table = replace(table, phase=game.phase_after(table.phase, table.dealer))
    scene = replace(table_scene(game, table, Level.UNGUIDED), shows_meanings=shows_meanings)
    if first.question.drill == "payout":
        assert isinstance(first.verdict.scene, Scene)
        scene = _comparing(scene, first.seat, first.verdict.scene.spots[0])
    more = ngettext(
        "There is {count} more error here.", "There are {count} more errors here.", others
    )
    return replace(
        first.verdict,
        why=sentences(first.verdict.why, more.format(count=others) if others else ""),
        scene=replace(scene, in_hand=first.seat or scene.in_hand, spotlight=first.wager),
    )


def _comparing(scene: TableScene, number: int, settled: Spot) -> TableScene:
    def compared(spot: Spot) -> Spot:
        return replace(spot, comparison=settled.comparison) if spot.wager == settled.wager else spot

    seats = (
        replace(s, spots=tuple(map(compared, s.spots))) if s.number == number else s
        for s in scene.seats
    )
    return replace(scene, seats=tuple(seats))


class Procedure(Marker):
    id = TABLE_STEP
    title = Translated("Running the table")
    answer_kind = AnswerKind.MOVE

    def prompt(self, game: Game, question: Question) -> Prompt:
        assert question.table is not None
        return table_prompt(game, question.table, Level.UNGUIDED)

    def mark(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert question.table is not None
        table = with_chips(game, question.table)
        step = judge_move(game, table, answer)
        # What an earlier version marked wrong may now get only a remark.
        marks = step.judgements or ((step.remark,) if step.remark else ())
        # In an audition a wrong pay stands, and so can be wrong in its procedure too.
        as_it_stood = judge_move(game, table, answer, corrects=False).judgements
        about = [mark for mark in marks + as_it_stood if mark.question.skill == question.skill]
        return replace(shown_at_table(game, question.table, about[:1] or list(marks)), onward="")
