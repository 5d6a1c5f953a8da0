"""Calling a hand in a dealer's words: its class, then the rank that decides it."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.blackjack.hands import NATURAL
from trainer.engine.cards import RANK_LETTERS, Cards, rank_label
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_decided
from trainer.engine.table_words import as_at_the_table, explained, meaning_of, with_meaning
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.table import Table
from trainer.training.drills import DRILLS
from trainer.training.drills.read import ask_for_kind
from trainer.training.questions.answers import HandCall, Qualifies, RankCall
from trainer.training.questions.prompt import AnswerOption, ChooseOne, Prompt, TypeTotal
from trainer.training.questions.question import Question
from trainer.training.questions.scene import TableScene
from trainer.training.table.judgement import Judgement, Step, procedure_step
from trainer.training.table.scenes import Level


def hand_to_call(table: Table) -> Cards | None:
    if table.phase is Phase.CALL:
        return table.dealer
    if table.is_full_round and table.in_hand and not table.seat(table.in_hand).called:
        return table.seat(table.in_hand).cards
    return None


def call_prompt(
    game: Game, table: Table, scene: TableScene, floor: AnswerOption, level: Level
) -> Prompt:
    words, meanings = words_for(game), ""
    ask: ChooseOne | TypeTotal
    if table.phase is Phase.QUALIFY:
        text = _("Do you qualify?")
        # In an audition the call may have been wrong, and nothing may say so.
        if level is not Level.EXAM and len(table.dealer) == HAND_SIZE:
            call = level.worded(partial(words.spoken_call, game.hand(table.dealer)))
            # Translators: what the dealer has said aloud so far.
            text = _("“{hand}, …”").format(hand=call)
        ask = ChooseOne(
            (
                AnswerOption(Qualifies.YES, level.worded(lambda: _("Dealer qualifies")), "Y"),
                AnswerOption(Qualifies.NO, level.worded(lambda: _("Dealer does not qualify")), "N"),
            )
        )
        meanings = explained(words.printed_on_the_cloth)
    elif table.naming:
        call = level.worded(partial(words.unfinished_call, table.naming))
        text = _("“{call}”: which rank?").format(call=call)
        ask = ChooseOne(
            tuple(
                AnswerOption(RankCall(rank), rank_label(rank), key)
                for rank, key in RANK_LETTERS.items()
            )
        )
    else:
        ask = ask_for_kind(game, as_at_the_table)
        text = (
            _("Call seat {seat}'s hand.").format(seat=table.in_hand)
            if table.in_hand
            else _("Call your hand.")
        )
        if isinstance(ask, TypeTotal):
            call = level.worded(partial(words.unfinished_call, NATURAL))
            ask = replace(ask, options=(replace(ask.options[0], label=call),), is_brisk=True)
        else:
            meanings = _meanings_of_kinds(game)
    hint = (
        _("Say it aloud, too.")
        if has_decided(game, table.phase)
        else _("You check your cards before the players decide.")
    )
    if level is Level.GUIDED:
        hint = sentences(hint, meanings)
    return Prompt(text, scene, replace(ask, options=(*ask.options, floor)), hint)


def _meanings_of_kinds(game: Game) -> str:
    """One row of buttons has no room for them."""
    titles = (partial(words_for(game).kind_title, kind) for kind in game.kinds)
    return "  ·  ".join(with_meaning(title) for title in titles if meaning_of(title))


def call_class(game: Game, table: Table, call: HandCall, *, corrects: bool) -> Step:
    cards = hand_to_call(table)
    assert cards is not None
    question = (
        Question("read", cards)
        if table.in_hand
        else Question("read", dealer=cards, showing=HAND_SIZE)
    )
    judged = Judgement(question, call, DRILLS["read"].mark(game, question, call), table.in_hand)
    # A wrong class has been put right by its verdict, which names the whole hand.
    if game.deciding_rank(game.hand(cards)) and (judged.verdict.grade.is_right or not corrects):
        return Step(replace(table, naming=call.kind), (judged,))
    return Step(_called(game, table), (judged,))


def call_rank(game: Game, table: Table, call: RankCall) -> Step:
    cards = hand_to_call(table)
    assert cards is not None
    hand, words = game.hand(cards), words_for(game)
    if table.naming != hand.kind:  # which has been marked already
        return Step(_called(game, table))
    if call.rank == (rank := game.deciding_rank(hand)):
        return Step(_called(game, table), (procedure_step(table, call, "call"),))
    headline = _("The call is “{call}”.").format(
        call=with_meaning(partial(words.spoken_call, hand))
    )
    why = sentences(
        _("Call a hand by its pair or its three of a kind, or else by its top card."),
        words.explain_hand(hand),
    )
    mark = procedure_step(table, call, "call", RankCall(rank), headline, why, (table.in_hand, ""))
    return Step(_called(game, table), (mark,))


def call_qualifying(game: Game, table: Table, call: Qualifies) -> Step:
    question = Question("qualify", dealer=table.dealer, showing=HAND_SIZE)
    judged = Judgement(question, call, DRILLS["qualify"].mark(game, question, call))
    return Step(_called(game, table), (judged,))


def _called(game: Game, table: Table) -> Table:
    if table.in_hand:
        return replace(table.with_seat(table.in_hand, called=True), naming="")
    return replace(table, naming="", phase=game.phase_after(table.phase, table.dealer))
