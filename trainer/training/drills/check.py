"""Check another dealer's settlement: approve it, or point to the wrong wager."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from trainer.engine.explaining import explain_wager, wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.stakes import ANTE, ENVY, PLAY, open_wagers
from trainer.engine.words import labelled, listed, sentences
from trainer.language import N_, Translated, _, ngettext
from trainer.training.drills import DRILLS
from trainer.training.drills.drill import Drill
from trainer.training.drills.payout import Payout
from trainer.training.drills.seats import hands_as_read, seat_scene, settlement_of, true_spot
from trainer.training.games.mistakes import mistakes_in
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer, Gesture, Paid, PointedAt, Unpaid
from trainer.training.model.attempt import Grade
from trainer.training.model.paying import action_for, due_action, wager_keys, what_to_do
from trainer.training.model.prompt import AnswerOption, PointAt, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import Scene, Spot, chips_for, spot_in_play
from trainer.training.model.verdict import Verdict, praise
from trainer.training.skills.dealing.players import natural_seat
from trainer.training.skills.dealing.staking import StakeLevel, side_stake
from trainer.training.skills.mistakes.belief import TRUTH, Belief, Mistake
from trainer.training.skills.skill import Skill

_RIGHT, _MAIN, _SIDE = "right", "main-bet", "side-bet"
_METHOD = N_("To check a seat, work out each bet yourself before you look at what the dealer did.")
_TOPICS = {
    _RIGHT: (
        N_("A seat with no error"),
        N_("If every bet matches, approve it. About half of these seats have no error."),
    ),
    _MAIN: (
        N_("An error on the Ante or Play"),
        N_("For the Ante and the Play, ask whether the dealer qualifies, and then who wins."),
    ),
    _SIDE: (
        N_("An error on a side bet"),
        N_("For a side bet, name the hand, find it on that bet's own pay table, and multiply."),
    ),
}


# These fit almost any winning wager, and would crowd out the rest.
_EVER_PRESENT = ("stake-included", "neighbouring-line")
_EVER_PRESENT_WEIGHT = 0.25


def seat_nets(belief: Belief, game: Game, question: Question) -> dict[str, int]:
    wagers = open_wagers(game, question.stakes)
    return belief.nets(game, question, wagers)


def differing(nets: dict[str, int], other: dict[str, int]) -> list[str]:
    return [wager for wager in nets if nets[wager] != other[wager]]


def plant_error(
    game: Game, seat: Question, rng: Random, wanted: Callable[[str], bool] = lambda wager: True
) -> dict[str, int] | None:
    """Returns the seat's gains as a real misunderstanding would settle them. None if none errs."""
    truth, errors, weights = seat_nets(TRUTH, game, seat), [], []
    for mistake in mistakes_in(game):
        nets = seat_nets(rng.choice(mistake.beliefs), game, seat)
        wrong = [w for w in differing(nets, truth) if wanted(w)]
        if wrong:
            wager = rng.choice(wrong)
            # Misreading the showdown spoils the Ante and Play together; anything else, one wager.
            together = wager in (ANTE, PLAY) and mistake.id not in _EVER_PRESENT
            spoilt = [w for w in wrong if w == wager or (together and w in (ANTE, PLAY))]
            errors.append(truth | {each: nets[each] for each in spoilt})
            weights.append(_EVER_PRESENT_WEIGHT if mistake.id in _EVER_PRESENT else 1)
    return rng.choices(errors, weights)[0] if errors else None


def _answers(wrong: list[str]) -> list[Answer]:
    return [PointedAt(wager) for wager in wrong] or [Gesture.APPROVE]


def _topic(wrong: list[str]) -> str:
    return _RIGHT if not wrong else _MAIN if wrong[0] in (ANTE, PLAY) else _SIDE


class Check(Drill):
    id = "check"
    title = Translated("Check the payout")
    blurb = Translated("Approve another dealer's work, or point to the error.")
    answer_kind = AnswerKind.CHECK
    stage = 80
    quick_seconds = 15

    def __init__(self) -> None:
        payout = DRILLS[Payout.id]
        assert isinstance(payout, Payout)
        self._payout = payout

    def list_skills(self, game: Game) -> Iterator[Skill]:
        keys: dict[str, list[str]] = {}  # by wager
        for skill in self._seat_skills(game):
            keys.setdefault(skill.family, []).append(skill.key)
        main = (keys.pop(ANTE), keys.pop(PLAY))
        for topic, (title, lesson) in _TOPICS.items():
            if topic == _SIDE and not game.rules.bets:
                continue
            yield Skill(
                f"{self.id}/{topic}",
                _(title),
                sentences(_(_METHOD), _(lesson)),
                partial(self._deal, game, topic),
                facts=() if topic == _SIDE else main,
                parts=() if topic == _MAIN else tuple(sorted(keys.values())),
                answer="approve" if topic == _RIGHT else "point",
            )

    def _seat_skills(self, game: Game) -> list[Skill]:
        """Returns the payout skills but envy, which is paid after the seats are settled."""
        return [skill for skill in self._payout.skills(game) if skill.family != ENVY]

    def _deal(self, game: Game, topic: str, rng: Random, level: StakeLevel) -> Question:
        """Deals a seat. Right and wrong ones are drawn alike, so the cards give no clue."""
        skills = self._seat_skills(game)
        wanted = topic if topic != _RIGHT else rng.choice([_MAIN, *[_SIDE] * bool(game.rules.bets)])
        for skill in rng.sample(skills, len(skills)):
            seat = self._with_more_bets(game, skill.example(rng, level), rng, level)
            if planted := plant_error(game, seat, rng, lambda wager: _topic([wager]) == wanted):
                return replace(
                    seat, claimed=seat_nets(TRUTH, game, seat) if topic == _RIGHT else planted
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
        planted = (
            plant_error(game, seat, rng) if rng.random() < 0.6 else None
        )  # some allow no error
        return replace(seat, claimed=planted or seat_nets(TRUTH, game, seat))

    def topic_of(self, game: Game, question: Question) -> str:
        return _topic(differing(question.claimed, seat_nets(TRUTH, game, question)))

    def prompt(self, game: Game, question: Question) -> Prompt:
        spots = tuple(_claimed_spot(game, question, wager) for wager in question.claimed)
        return Prompt(
            _("Another dealer settled this seat. Is it right?"),
            seat_scene(game, question, spots),
            # Translators: a button: the other dealer's work is right.
            PointAt((AnswerOption(Gesture.APPROVE, _("Approve"), "Enter"),)),
            _("If it is right, approve it. If not, click the wrong bet or press its key."),
        )

    def shows(self, mistake: Mistake) -> bool:
        return False

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        return _answers(differing(question.claimed, seat_nets(belief, game, question)))

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        settlement, claimed = settlement_of(game, question), question.claimed
        wrong = [wager for wager in claimed if claimed[wager] != settlement.net_on(wager)]
        right = answer in _answers(wrong)
        told = wrong or ([answer.wager] if isinstance(answer, PointedAt) else list(claimed))
        reasons = list(dict.fromkeys(explain_wager(game, settlement, wager) for wager in told))
        finding = _finding(game, wrong)
        spots = tuple(true_spot(game, settlement, wager) for wager in claimed)
        hands = hands_as_read(game, settlement, wrong[0] if wrong else "")
        return Verdict(
            Grade.of(right),
            _answers(wrong)[0],
            praise(finding) if right else sentences(_what_you_did(game, answer), finding),
            sentences(*reasons[:3]),
            Scene(*hands, _("As it should be") if wrong else "", spots),
            cost=0 if right else sum(claimed[wager] - settlement.net_on(wager) for wager in wrong),
            footnote=sentences(*(_correction(game, question, w) for w in wrong)),
            pay_lines=tuple((w.id, w.line) for w in settlement.wagers if w.line and w.id in told),
        )


def _finding(game: Game, wrong: list[str]) -> str:
    if not wrong:
        return _("The dealer made no error.")
    told = ngettext(
        "The {bets} was settled wrongly.", "The {bets} were settled wrongly.", len(wrong)
    )
    return told.format(bets=listed(wager_title(game.rules, wager) for wager in wrong))


def _what_you_did(game: Game, answer: Answer) -> str:
    if isinstance(answer, PointedAt):
        return _("You pointed to the {bet}.").format(bet=wager_title(game.rules, answer.wager))
    return _("You approved it.")


def _correction(game: Game, question: Question, wager: str) -> str:
    due = due_action(game, question.stakes, settlement_of(game, question), wager)
    done = _what_the_dealer_did(game, _claimed_action(game, question, wager))
    return labelled(wager_title(game.rules, wager), sentences(what_to_do(game.rules, due), done))


def _what_the_dealer_did(game: Game, action: Unpaid | Paid) -> str:
    if isinstance(action, Paid):
        return _("The dealer paid {amount}.").format(amount=game.rules.money(action.cents))
    return {
        Unpaid.TAKE: _("The dealer took it."),
        Unpaid.PUSH: _("The dealer pushed."),
        Unpaid.NOTHING_DUE: _("The dealer paid nothing."),
        Unpaid.CALL_FLOOR: _("The dealer called the floor."),
    }[action]


def _claimed_action(game: Game, question: Question, wager: str) -> Unpaid | Paid:
    settlement, net = settlement_of(game, question), question.claimed[wager]
    if net == settlement.net_on(wager):
        return due_action(game, question.stakes, settlement, wager)
    return action_for(game, question.stakes, wager, net)


def _done(game: Game, action: Unpaid | Paid) -> str:
    if isinstance(action, Paid):
        return _("Paid {amount}").format(amount=game.rules.money(action.cents))
    return {
        # Translators: what the other dealer did with a bet.
        Unpaid.TAKE: _("Taken"),
        Unpaid.PUSH: _("Pushed"),
        Unpaid.NOTHING_DUE: _("None paid"),
        Unpaid.CALL_FLOOR: _("Floor called"),
    }[action]


def _claimed_spot(game: Game, question: Question, wager: str) -> Spot:
    action = _claimed_action(game, question, wager)
    spot = spot_in_play(game, wager, question.stakes.on(wager), _done(game, action))
    paid = chips_for(game, action.cents) if isinstance(action, Paid) else ()
    return replace(spot, paid=paid, key=wager_keys(game)[wager])
