"""What lessons, checks and reviews share: skills that are taught or asked, one after another."""

from abc import abstractmethod
from enum import Enum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.settlement import Wager
from trainer.engine.stakes import ANTE, PLAY
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.catalogue import ALL_DRILLS
from trainer.training.course.showing import how_to_answer
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.seats import settlement_of
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.answers import Answer, Gesture
from trainer.training.questions.prompt import HAND_ORDER, Guidance, PayAmount, Prompt, ReadOn
from trainer.training.questions.question import Question
from trainer.training.questions.verdict import Verdict
from trainer.training.results.attempt import Attempt, Timing
from trainer.training.results.mode import Mode
from trainer.training.runs.run import Marked, Run
from trainer.training.skills.skill import Skill

_MAIN_WAGERS = (ANTE, PLAY)
_MOST_DEALS = 20


class Way(Enum):
    INTRODUCE = auto()  # words, over a solved example
    TEACH = auto()  # the trainee does it with the lesson in view, unmarked
    ASK = auto()


class Turn(Struct, frozen=True):
    way: Way
    skill: Skill
    title: str = ""
    text: str = ""


class SkillRun(Run):
    def __init__(self, game: Game, run_id: str, mode: Mode, rng: Random) -> None:
        super().__init__(game, run_id, mode)
        self._rng = rng
        self._current: tuple[Turn, Question] | None = None
        self._is_trying_again = False
        self._shown = ""  # what to press, once the trainee has asked to be shown

    @abstractmethod
    def _next_turn(self) -> Turn: ...

    @property
    @abstractmethod
    def _has_more(self) -> bool: ...

    def _note(self, skill: Skill, attempt: Attempt) -> None:
        """Takes in a marked answer."""

    def _stake_level(self, skill: Skill) -> StakeLevel:
        return StakeLevel.REALISTIC

    def _dealt(self) -> tuple[Turn, Question]:
        """Dealt when first needed, so that the next deal never holds up a verdict."""
        if self._current is None:
            turn = self._next_turn()
            self._current = turn, self._deal(turn.skill)
        return self._current

    def _deal(self, skill: Skill) -> Question:
        """Paying only the Ante on a hand that also earns a bonus would teach leaving it out."""
        for _try in range(_MOST_DEALS):
            question = skill.deal(self._rng, self._stake_level(skill))
            if question.drill != "payout" or question.wager not in _MAIN_WAGERS:
                break
            if all(each.id in _MAIN_WAGERS for each in self._winners(question)):
                break
        return question

    def _winners(self, question: Question) -> list[Wager]:
        return [wager for wager in settlement_of(self.game, question).wagers if wager.net > 0]

    @property
    def question(self) -> Question:
        return self._dealt()[1]

    @property
    def is_over(self) -> bool:
        return self._current is None and not self._has_more

    @property
    def prompt(self) -> Prompt:
        turn, question = self._dealt()
        if turn.way is Way.INTRODUCE:
            solved = self._solved(question)
            example = sentences(_("Look at the example."), solved.why)
            shown = question.wager or HAND_ORDER
            return Prompt(turn.title, solved.scene, ReadOn(example), turn.text, bet=shown)
        prompt = ALL_DRILLS[question.drill].prompt(self.game, question)
        if turn.way is Way.ASK:
            return prompt
        # A pay takes several presses, so they stay in view while the trainee copies them.
        hint = self._shown if self._shown and isinstance(prompt.ask, PayAmount) else prompt.hint
        guidance = Guidance(turn.title, turn.skill.lesson, _("Show me"), turn.skill.id)
        return replace(
            prompt,
            hint=hint,
            guidance=guidance,
            is_from_memory=False,
            bet=prompt.bet or HAND_ORDER,
        )

    def _solved(self, question: Question) -> Verdict:
        return ALL_DRILLS[question.drill].judge(self.game, question, self._right_answer(question))

    def _right_answer(self, question: Question) -> Answer:
        return ALL_DRILLS[question.drill].answers_of(TRUTH, self.game, question)[0]

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        turn, question = self._dealt()
        if turn.way is Way.INTRODUCE:
            self._current = None
            return Marked((), None)
        if turn.way is Way.TEACH:
            return Marked((), self._coach(question, answer))
        verdict = ALL_DRILLS[question.drill].mark(self.game, question, answer)
        attempt = self._record(question, answer, verdict, timing)
        self._current = None
        self.round += 1
        self._note(turn.skill, attempt)
        return Marked((attempt,), verdict)

    def _coach(self, question: Question, answer: Answer) -> Verdict:
        """After a miss or a look at the answer, the trainee does the same step once more."""
        if answer is Gesture.GO_ON:
            self._shown = how_to_answer(self.game, self.prompt, self._right_answer(question))
            headline = _("This is how it is done.")
            verdict = replace(self._solved(question), headline=headline, diagnosis=self._shown)
        else:
            verdict = ALL_DRILLS[question.drill].mark(self.game, question, answer)
        did_it = verdict.grade.is_right and answer is not Gesture.GO_ON
        if did_it or self._is_trying_again:
            self._current, self._is_trying_again, self._shown = None, False, ""
            return verdict
        self._is_trying_again = True
        return replace(verdict, onward=_("Now you do it"))
