"""Check another dealer's settlement: approve it, or point to the wrong wager."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from trainer.engine.chips import fewest_chips
from trainer.engine.game import HAND_SIZE, Game
from trainer.engine.settlement import explain_wager
from trainer.engine.stakes import ANTE, PLAY, is_unstaked, wager_title
from trainer.engine.words import capitalised, listed
from trainer.training.dealing.players import natural_seat
from trainer.training.dealing.staking import StakeLevel, side_stake
from trainer.training.drills.drill import Drill
from trainer.training.drills.payout import (
    Payout,
    action_words,
    hands_as_read,
    open_wagers,
    seat_scene,
    settlement_of,
    true_spot,
)
from trainer.training.mistakes import mistakes_in
from trainer.training.mistakes.belief import TRUTH, Belief, Mistake
from trainer.training.questions.paying import wager_keys
from trainer.training.questions.prompt import AnswerOption, PointAt, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Scene, Spot
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.skill import Skill

APPROVE = "approve"
_RIGHT, _MAIN, _SIDE = "right", "main-bet", "side-bet"
# These fit almost any winning wager, and would crowd out the rest.
_EVER_PRESENT = ("stake-included", "neighbouring-line")
_EVER_PRESENT_WEIGHT = 0.25
_METHOD = "Settle each wager yourself before you look at what was done."


def _nets(belief: Belief, game: Game, question: Question) -> dict[str, int]:
    wagers = open_wagers(game, question.stakes)
    return belief.nets(game, question.player, question.dealer, question.stakes, wagers)


def _differing(nets: dict[str, int], other: dict[str, int]) -> list[str]:
    return [wager for wager in nets if nets[wager] != other[wager]]


def _topic(wrong: list[str]) -> str:
    return _RIGHT if not wrong else _MAIN if wrong[0] in (ANTE, PLAY) else _SIDE


class Check(Drill):
    id = "check"
    title = "Check the payout"
    blurb = "Approve another dealer's work, or point to the error."
    stage = 80
    quick_seconds = 15

    def __init__(self, payout: Payout) -> None:
        self._payout = payout

    def list_skills(self, game: Game) -> Iterator[Skill]:
        topics = {
            _RIGHT: ("A seat settled rightly", "About half are right, so do not invent an error."),
            _MAIN: ("An error on the Ante or Play", "Start with whether the dealer qualifies."),
            _SIDE: ("An error on a side bet", "Check the line, the table and the sum."),
        }
        for topic, (title, lesson) in topics.items():
            if topic != _SIDE or game.rules.bets:
                deal, answer = (
                    partial(self._deal, game, topic),
                    APPROVE if topic == _RIGHT else "point",
                )
                yield Skill(f"{self.id}/{topic}", title, f"{_METHOD} {lesson}", deal, answer)

    def _deal(self, game: Game, topic: str, rng: Random, level: StakeLevel) -> Question:
        """Right and wrong seats are drawn alike, so that the cards alone give no clue."""
        skills = self._payout.skills(game)
        wanted = topic if topic != _RIGHT else rng.choice([_MAIN, *[_SIDE] * bool(game.rules.bets)])
        for skill in rng.sample(skills, len(skills)):
            seat = self._with_more_bets(game, skill.example(rng, level), rng, level)
            if planted := _plant(game, seat, rng, wanted):
                return replace(
                    seat, claimed=_nets(TRUTH, game, seat) if topic == _RIGHT else planted
                )
        raise AssertionError("a winning wager can always be overpaid")

    def _with_more_bets(
        self, game: Game, seat: Question, rng: Random, level: StakeLevel
    ) -> Question:
        stakes = seat.stakes
        bets = {
            terms.id: stakes.on(terms.id) or side_stake(game, terms, stakes.ante, rng, level)
            for terms in game.rules.staked_bets
            if stakes.on(terms.id) or rng.random() < 0.5
        }
        return Question(self.id, seat.player, seat.dealer, HAND_SIZE, replace(stakes, bets=bets))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        player, dealer, stakes = natural_seat(game, rng, level)
        seat = Question(self.id, player, dealer, HAND_SIZE, stakes)
        planted = _plant(game, seat, rng) if rng.random() < 0.6 else None  # some allow no error
        return replace(seat, claimed=planted or _nets(TRUTH, game, seat))

    def topic_of(self, game: Game, question: Question) -> str:
        return _topic(_differing(question.claimed, _nets(TRUTH, game, question)))

    def prompt(self, game: Game, question: Question) -> Prompt:
        spots = tuple(_claimed_spot(game, question, wager) for wager in question.claimed)
        return Prompt(
            "Another dealer settled this seat. Is it right?",
            seat_scene(game, question, spots),
            PointAt((AnswerOption(APPROVE, "Approve", "Enter"),)),
            "Approve it, or click the wrong wager or press its key.",
        )

    def shows(self, mistake: Mistake) -> bool:
        return False

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        return _differing(question.claimed, _nets(belief, game, question)) or [APPROVE]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        settlement, claimed = settlement_of(game, question), question.claimed
        wrong = [wager for wager in claimed if claimed[wager] != settlement.net_on(wager)]
        right = answer in (wrong or [APPROVE])
        told = wrong or [wager for wager in claimed if wager == answer] or list(claimed)
        reasons = list(dict.fromkeys(explain_wager(game, settlement, wager) for wager in told))
        if wrong:
            titles = listed(f"the {wager_title(wager)}" for wager in wrong)
            finding = f"{titles} {'was' if len(wrong) == 1 else 'were'} settled wrongly."
        else:
            finding = "the seat was settled correctly."
        did = (
            "You approved it" if answer == APPROVE else f"You pointed to the {wager_title(answer)}"
        )
        corrections = (
            f"{wager_title(wager)}: {action_words(game, wager, settlement.net_on(wager))[0]} "
            f"(they {action_words(game, wager, claimed[wager])[1]})."
            for wager in wrong
        )
        spots = tuple(true_spot(game, settlement, wager) for wager in claimed)
        hands = hands_as_read(game, settlement, wrong[0] if wrong else "")
        return Verdict(
            Grade.of(right),
            (wrong or [APPROVE])[0],
            f"Right: {finding}" if right else f"{did}; {finding}",
            " ".join(reasons[:3]),
            Scene(*hands, "As it should be" if wrong else "", spots),
            cost=0 if right else sum(claimed[wager] - settlement.net_on(wager) for wager in wrong),
            footnote=" ".join(corrections),
            pay_lines=tuple((w.id, w.line) for w in settlement.wagers if w.line and w.id in told),
        )


def _plant(game: Game, seat: Question, rng: Random, topic: str = "") -> dict[str, int] | None:
    """The seat as a dealer with some real misunderstanding would settle it, if one would err."""
    truth, errors, weights = _nets(TRUTH, game, seat), [], []
    for mistake in mistakes_in(game):
        nets = _nets(rng.choice(mistake.beliefs), game, seat)
        wrong = [w for w in _differing(nets, truth) if topic in ("", _topic([w]))]
        if wrong:
            wager = rng.choice(wrong)
            # Misreading the showdown spoils the Ante and Play together; anything else, one wager.
            together = wager in (ANTE, PLAY) and mistake.id not in _EVER_PRESENT
            spoilt = [w for w in wrong if w == wager or (together and w in (ANTE, PLAY))]
            errors.append(truth | {each: nets[each] for each in spoilt})
            weights.append(_EVER_PRESENT_WEIGHT if mistake.id in _EVER_PRESENT else 1)
    return rng.choices(errors, weights)[0] if errors else None


def _claimed_spot(game: Game, question: Question, wager: str) -> Spot:
    net, stake = question.claimed[wager], question.stakes.on(wager)
    note = "Taken" if net < 0 else "None paid" if is_unstaked(game, wager) else "Pushed"
    if net > 0:
        note = capitalised(action_words(game, wager, net)[1])
    paid = fewest_chips(max(net, 0))
    return Spot(
        wager, wager_title(wager), fewest_chips(stake), note, None, paid, wager_keys(game)[wager]
    )
