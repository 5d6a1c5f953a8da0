"""Fresh questions on which one known mistake really gives a wrong answer."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from trainer.engine.chips import by_colour
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.money import amount_to_type
from trainer.engine.stakes import paid_on
from trainer.engine.words import listed, sentences
from trainer.language import _
from trainer.training.classroom.slides import Slide, slides_for
from trainer.training.course.curriculum import curriculum
from trainer.training.drills import DRILLS
from trainer.training.drills.check import Check
from trainer.training.drills.exchange import ExchangeDrill, brought_chips, total_of
from trainer.training.drills.payout import Payout
from trainer.training.games.mistakes import MISTAKES, mistake_title, mistakes_in
from trainer.training.model.answers import (
    Amount,
    Answer,
    CutChips,
    HandCall,
    Paid,
    PickedCards,
    Unpaid,
)
from trainer.training.model.paying import what_to_do
from trainer.training.model.prompt import ChooseOne, TypeAmount
from trainer.training.model.question import Question
from trainer.training.model.scene import chips_for
from trainer.training.skills.mistakes.belief import TRUTH
from trainer.training.skills.skill import Skill

_DEALS_WHERE_SEEN, _DEALS_ELSEWHERE = 40, 6  # of each skill


class Trap(Struct, frozen=True):
    mistake: str
    question: Question
    answer: Answer  # what someone who makes the mistake would give


def find_trap(game: Game, mistake: str, seen_in: Sequence[str], rng: Random) -> Trap | None:
    """Deals a trap from the skills where it was seen, or others like them. None if none has one."""
    # Checking another dealer only fits a mistake. Paying the same wager shows it.
    drills = {each.partition("/")[0].replace(Check.id, Payout.id) for each in seen_in}
    skills = [skill for skill in curriculum(game) if skill.drill in drills]
    seen = [skill for skill in skills if skill.id in seen_in]
    # A slip belongs to its skill, but a belief may have shown in a hand filed under another.
    alike = skills if mistake in (known.id for known in mistakes_in(game)) else []
    for among, deals in ((seen, _DEALS_WHERE_SEEN), (alike, _DEALS_ELSEWHERE)):
        for _deal in range(deals):
            for skill in rng.sample(among, len(among)):
                if trap := _trap_in(game, mistake, skill, rng):
                    return trap
    return None


def _trap_in(game: Game, mistake: str, skill: Skill, rng: Random) -> Trap | None:
    drill, question = DRILLS[skill.drill], skill.deal(rng)
    if known := MISTAKES.get(mistake):
        right = drill.answers_of(TRUTH, game, question)
        believed = (a for each in known.beliefs for a in drill.answers_of(each, game, question))
        answers = (answer for answer in believed if answer not in right)
        wrong = (a for a in answers if not drill.judge(game, question, a).grade.is_right)
    else:
        slips = _likely_slips(game, skill, question, rng)
        wrong = (a for a in slips if drill.mark(game, question, a).mistake == mistake)
    answer = next(wrong, None)
    return None if answer is None else Trap(mistake, question, answer)


def _likely_slips(game: Game, skill: Skill, question: Question, rng: Random) -> Iterator[Answer]:
    """Yields answers to try for slips that no belief explains. The drill names each one's slip."""
    drill = DRILLS[skill.drill]
    if isinstance(drill, ExchangeDrill):
        due, brought = total_of(question), brought_chips(game, question)
        totals = [due + note for note in question.notes]
        totals += [note * len(question.notes) for note in question.notes]
        for chip, count in by_colour(brought):
            totals += [due - chip.value * count, due - chip.value * (count // 5)]
        yield from map(Paid, dict.fromkeys(totals))
        yield from (CutChips(chips) for chips in (chips_for(game, due), brought) if chips)
        return
    ask = drill.prompt(game, question).ask
    if isinstance(ask, ChooseOne):
        yield from (option.answer for option in ask.options)
    elif isinstance(ask, TypeAmount) and question.wager:
        [right] = drill.answers_of(TRUTH, game, question)
        assert isinstance(right, Amount)
        yield Amount(right.cents + question.stakes.on(paid_on(game, question.wager)))
        yield from drill.answers_of(TRUTH, game, skill.deal(rng))


def trap_slides(game: Game, trap: Trap) -> list[Slide]:
    """Returns a trap's slides. The mistake's name would give the answer away, so it comes after."""
    slides, wager = slides_for(game, trap.question), trap.question.wager
    settled = [n for n, slide in enumerate(slides) if wager and slide.wager == wager]
    after = settled[-1] if settled else len(slides) - 1
    known = MISTAKES.get(trap.mistake)
    rule = _(known.rule).format(qualifier=words_for(game).qualifier) if known else ""
    leads_to = _("This mistake gives the wrong answer here: “{answer}”.").format(
        answer=_answer_words(game, trap)
    )
    warning = Slide(
        slides[after].scene,
        _("A common mistake: {mistake}").format(mistake=mistake_title(trap.mistake)),
        sentences(leads_to, rule or slides[after].text),
        slides[after].wager,
        is_warning=True,
    )
    return [*slides[: after + 1], warning, *slides[after + 1 :]]


def _answer_words(game: Game, trap: Trap) -> str:
    answer, money = trap.answer, game.rules.money
    ask = DRILLS[trap.question.drill].prompt(game, trap.question).ask
    match answer:
        case _ if isinstance(ask, ChooseOne) and answer in (o.answer for o in ask.options):
            return next(option.label for option in ask.options if option.answer == answer)
        case HandCall(kind):
            return words_for(game).kind_title(kind)
        case PickedCards(cards):
            return " ".join(card.printed for card in cards)
        case CutChips(chips):
            return listed(f"{count} × {money(chip.value)}" for chip, count in by_colour(chips))
        case Amount(cents):
            is_money = isinstance(ask, TypeAmount) and ask.currency
            return money(cents) if is_money else amount_to_type(cents)
        case Paid(cents) if not trap.question.wager:
            return money(cents)
    assert isinstance(answer, Paid | Unpaid)
    return what_to_do(game.rules, answer).rstrip(".。")
