"""The exceptions: the few hands on which the exact cards beat the chart."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from trainer.engine.cards import rank_label
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, strength_to_text
from trainer.engine.outcomes import Choice
from trainer.engine.solver.exceptions import ExceptionGroup, OnARung, exception_groups
from trainer.engine.solver.seat_values import call_values
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import Valued
from trainer.engine.words import capitalised, labelled, sentences, with_commas, with_semicolons
from trainer.language import N_, Translated, _
from trainer.training.drills import EXCEPTIONS
from trainer.training.drills.drill import Drill
from trainer.training.drills.strategy.advice_wording import averages
from trainer.training.drills.strategy.chart_wording import against_title, choice_label
from trainer.training.drills.strategy.close_calls import Deal, deal_like
from trainer.training.drills.strategy.play_fold import PlayOrFold
from trainer.training.model.answers import Answer
from trainer.training.model.question import Question
from trainer.training.model.scene import AnyScene
from trainer.training.model.verdict import Verdict
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.skill import Skill, pick_skill
from trainer.training.skills.strategy.accounts import advice_on

_TITLES = {
    # Translators: {hands} is a range, as in "13 – 15". Only some of them are meant.
    Choice.FOLD: N_("when to fold {hands}"),
    Choice.PLAY: N_("when to play {hands}"),
    Choice.PLAY_MAX: N_("when to bet the maximum on {hands}"),
}


def _ranks(hand: Hand) -> str:
    return "-".join(rank_label(rank) for rank in sorted((c.rank for c in hand.cards), reverse=True))


def _first_hand(rung: OnARung) -> Hand:
    return rung.hands[0][0].situation.hand


def group_title(game: Game, group: ExceptionGroup) -> str:
    name = words_for(game).rung_name
    ends = dict.fromkeys(name(_first_hand(rung)) for rung in (group.rungs[0], group.rungs[-1]))
    title = _(_TITLES[group.exact]).format(hands=" – ".join(ends))
    return labelled(against_title((group.up,)), title) if group.up else capitalised(title)


def group_lesson(game: Game, group: ExceptionGroup) -> str:
    def hands(rung: OnARung) -> str:
        if rung.is_every_hand:
            return _("any {hand}").format(hand=words_for(game).rung_name(_first_hand(rung)))
        return with_commas(_ranks(alike[0].situation.hand) for alike in rung.hands)

    told = _("The chart says “{chart}”, but “{exact}” is better with just these: {hands}.")
    return told.format(
        chart=choice_label(group.charted),
        exact=choice_label(group.exact),
        hands=with_semicolons(map(hands, group.rungs)),
    )


def group_id(game: Game, group: ExceptionGroup) -> str:
    strength = strength_to_text(_first_hand(group.rungs[0]).strength)
    against = f"-against-{game.up_id(group.up)}" if group.up else ""
    return f"{EXCEPTIONS}/{group.exact}-{strength}{against}"


def _deal_one_of(game: Game, pools: Sequence[Sequence[Valued]], rng: Random) -> Deal:
    situation = rng.choice(rng.choice(pools)).situation
    return deal_like(game, situation.hand, situation.up, rng)


class Exceptions(PlayOrFold):
    id = EXCEPTIONS
    title = Translated("Exceptions")
    blurb = Translated("For perfect play: the few hands on which the chart is not the best.")
    stage = 94
    quick_seconds = 8
    accepts_the_chart = False

    def applies_to(self, game: Game) -> bool:
        return bool(solve(game).chart_cost) and bool(exception_groups(game))

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for group in exception_groups(game):
            pools = (group.situations, group.others)
            yield Skill(
                group_id(game, group),
                group_title(game, group),
                group_lesson(game, group),
                self._example(game, partial(_deal_one_of, game, pools)),
                facts=(game.rules.game, *sorted(_ranks(e.situation.hand) for e in pools[0])),
                weight=float(group.gain) ** 0.5,
                sides=tuple(self._example(game, partial(_deal_one_of, game, [p])) for p in pools),
            )

    def topic_of(self, game: Game, question: Question) -> str:
        return question.skill.partition("/")[2] or "any"

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return pick_skill(self.skills(game), rng).deal(rng, level)

    def deal_again(self, game: Game, question: Question, rng: Random) -> Question:
        return Drill.deal_again(self, game, question, rng)  # any hand of its group

    def opening_scene(self, game: Game) -> AnyScene | None:
        return None

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        """Returns the verdict on a call, with the list of its group in place of the reasons."""
        verdict, skill = (
            super().judge(game, question, answer),
            self.find_skill(game, question.skill),
        )
        if skill is None:
            return verdict
        values = call_values(game, advice_on(game, question), question.stakes)
        return replace(
            verdict, why=sentences(averages(game, values), skill.lesson), reasons=None, footnote=""
        )
