"""Play or fold: the player's one decision, marked against exact values and the chart."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import HAND_SIZE, Choice, Game
from trainer.engine.settlement import Settlement, explain_showdown, settle
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import Advice, solve
from trainer.engine.solver.values import Valued
from trainer.engine.stakes import ANTE, Stakes
from trainer.training.dealing.hands import live_dealer, shuffled_cards
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief, Mistake
from trainer.training.questions.prompt import AnswerOption, ChooseOne, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import (
    CardRow,
    Scene,
    dealer_row,
    qualifier_banner,
    settled_scene,
    staked_spot,
)
from trainer.training.questions.verdict import ChoiceValue, Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.skill import Skill
from trainer.training.skills.topics import hand_topic
from trainer.training.study import advice_wording as wording

_KEYS = {Choice.FOLD: "F", Choice.PLAY: "P", Choice.PLAY_MAX: "M"}
_YOUR_HAND = "Your hand"

# How a leaning deal is shared out; the rest is any hand in the band.
_NEAR_THE_LINE, _TRAPS = 0.7, 0.2
# Where the chart and exact play differ either answer is right, which teaches little.
_EITHER_WAY_WEIGHT = 0.15


class PlayOrFold(Drill):
    id = "play-fold"
    title = "Play or fold"
    blurb = "Take the player's seat, and see what each choice is worth."
    stage = 90
    quick_seconds = 5
    is_strategy = True

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for line in solve(game).chart:
            for band in line.bands:
                yield Skill(
                    band_skill(game, line, band),
                    wording.band_title(line, band),
                    wording.chart_sentence(line),
                    partial(self._deal, game, line, band),
                    answer=band.choice,
                    family=line.title,
                )

    def topic_of(self, game: Game, question: Question) -> str:
        advice = _advice(game, question)
        return _topic(game, advice.chart_line, advice.band)

    def _deal(
        self, game: Game, line: ChartLine, band: Band, rng: Random, _: StakeLevel
    ) -> Question:
        pool = _leaning_pool(game, line, band, rng)
        place = game.choices.index(band.choice)
        weights = [1 if _only_best(entry, place) else _EITHER_WAY_WEIGHT for entry in pool]
        player = game.cards_like(rng.choices(pool, weights)[0].situation.hand.cards, rng)
        assert player is not None  # nothing else has been dealt yet
        if line.up is None:
            return self._question(game, player, live_dealer(game, rng, player))
        named = game.up_name(line.up)
        up = rng.choice([card for card in game.shoe_without(player) if game.up_name(card) == named])
        hole = shuffled_cards(game, rng, (*player, up), HAND_SIZE - 1)
        return self._question(game, player, (up, *hole))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        dealer = live_dealer(game, rng)
        return self._question(game, shuffled_cards(game, rng, dealer), dealer)

    def _question(self, game: Game, player: Cards, dealer: Cards) -> Question:
        limits = game.rules.limits
        # The maximum bet is valued on a minimum Ante.
        ante = limits.low if game.offers_maximum else min(2 * limits.low, limits.high)
        return Question(self.id, player, dealer, int(game.shows_up_card), Stakes(ante))

    def prompt(self, game: Game, question: Question) -> Prompt:
        ante, money = question.stakes.ante, game.rules.money
        options = []
        for choice in game.choices:
            stake = game.play_stake(choice, ante)
            label = wording.LABELS[choice] + (f" {money(stake)}" if stake else "")
            options.append(AnswerOption(choice, label, _KEYS[choice]))
        scene = Scene(
            CardRow(_YOUR_HAND, question.player),
            dealer_row(question.dealer, question.showing),
            "The dealer has checked and qualifies: no redeal"
            if game.redeals
            else qualifier_banner(game),
            (staked_spot(game, ANTE, ante),),
        )
        return Prompt(
            "Fold, play, or bet the maximum?" if game.offers_maximum else "Play or fold?",
            scene,
            ChooseOne(tuple(options)),
            f"Folding gives up your {money(ante)} Ante. Playing adds a second bet.",
        )

    def shows(self, mistake: Mistake) -> bool:
        return False

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        line = solve(game).line_against(_up_card(question))
        return [line.band(belief.hand(game, question.player)).choice]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        choice, ante, advice = Choice(answer), question.stakes.ante, _advice(game, question)
        grade = Grade.CHART if choice is advice.band.choice else Grade.WRONG
        if choice in advice.best:
            grade = Grade.BEST
        aim = wording.aim(advice)
        stakes = Stakes(ante, game.play_stake(choice, ante))
        settlement = settle(game, question.player, question.dealer, stakes)
        loss = (advice.values[aim] - advice.values[choice]) * ante
        return Verdict(
            grade,
            aim,
            wording.headline(advice, choice, grade),
            f"{wording.chances(game, advice)} {wording.difference(game, advice, choice, ante)}",
            settled_scene(game, settlement, _story(game, settlement, grade), _YOUR_HAND),
            cost=0 if grade.is_right else round(loss),
            values=tuple(
                ChoiceValue(
                    wording.LABELS[each],
                    value * ante,
                    game.rules.money(value * ante, signed=True),
                    best=each in advice.best,
                    mistaken=each is choice and not grade.is_right,
                )
                for each, value in advice.values.items()
            ),
            footnote=wording.chart_sentence(advice.chart_line),
            chart=(advice.chart_line, advice.band),
            pay_lines=tuple((wager.id, wager.line) for wager in settlement.wagers if wager.line),
        )


def _up_card(question: Question) -> Card | None:
    return question.dealer[0] if question.showing else None


def _advice(game: Game, question: Question) -> Advice:
    return solve(game).advise(question.player, _up_card(question))


def _topic(game: Game, line: ChartLine, band: Band) -> str:
    return f"{band.choice}-against-{game.up_name(line.up)}" if line.up else band.choice


def band_skill(game: Game, line: ChartLine, band: Band) -> str:
    return f"{PlayOrFold.id}/{_topic(game, line, band)}"


def _only_best(entry: Valued, place: int) -> bool:
    return all(net < entry.nets[place] for other, net in enumerate(entry.nets) if other != place)


def _leaning_pool(game: Game, line: ChartLine, band: Band, rng: Random) -> list[Valued]:
    """The situations of this band to deal from: mostly those at its edges, or its traps."""
    on_line = [e for e in solve(game).valued if e.situation.up == line.up and e.situation.ways]
    low, high = band.weakest.strength, band.strongest.strength
    pool = [entry for entry in on_line if low <= entry.situation.hand.strength <= high]
    draw = rng.random()
    if draw < _NEAR_THE_LINE:
        reach = max(2, len({entry.situation.hand.strength for entry in on_line}) // 50)
        ladder = sorted({entry.situation.hand.strength for entry in pool})
        near = set(ladder[-reach:] if band is not line.bands[-1] else ())
        if band is not line.bands[0] or not near:
            near.update(ladder[:reach])
        return [entry for entry in pool if entry.situation.hand.strength in near]
    if draw < _NEAR_THE_LINE + _TRAPS:
        return [entry for entry in pool if hand_topic(game, entry.situation.hand).trap] or pool
    return pool


def _story(game: Game, settlement: Settlement, grade: Grade) -> str:
    """How this one hand came out, which says nothing about whether the call was right."""
    net = game.rules.money(abs(settlement.net))
    if settlement.folded:
        return f"You fold and lose the {net} Ante. The dealer had {game.name(settlement.dealer)}."
    showdown = explain_showdown(game, settlement.player, settlement.dealer)
    if settlement.net < 0:
        return f"{showdown} You lose {net}{': a right call can lose' if grade.is_right else ''}."
    if settlement.net > 0:
        return f"{showdown} You win {net}{'' if grade.is_right else ': a wrong call can win'}."
    return showdown
