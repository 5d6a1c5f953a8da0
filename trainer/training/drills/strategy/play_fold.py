"""Play or fold: the player's one decision, marked against exact values and the chart."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import strength_to_text
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import Settlement
from trainer.engine.solver.chart import Band, ChartLine, line_id, nearest_other, rung_of
from trainer.engine.solver.seat_values import CallValues, call_values
from trainer.engine.solver.solver import Advice, solve
from trainer.engine.solver.squares import Square, grid_of, mean_value
from trainer.engine.stakes import ANTE, Stakes
from trainer.engine.words import sentences
from trainer.language import Translated, _
from trainer.training.drills import PLAY_OR_FOLD
from trainer.training.drills.drill import Drill
from trainer.training.drills.strategy import advice_wording as wording
from trainer.training.drills.strategy.chart_scenes import whole_chart_scene
from trainer.training.drills.strategy.chart_wording import chart_sentence, choice_label
from trainer.training.drills.strategy.close_calls import (
    Deal,
    deal_band,
    deal_like,
    deal_rule,
    deal_rungs,
    edge_rungs,
)
from trainer.training.drills.strategy.seat_scenes import deciding_scene, shown_down_scene
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer
from trainer.training.model.attempt import Grade
from trainer.training.model.prompt import CHART, AnswerOption, ChooseOne, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import AnyScene, Scene
from trainer.training.model.verdict import Verdict
from trainer.training.skills.dealing.hands import live_dealer, shuffled_cards
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.belief import TRUTH, Belief, Mistake
from trainer.training.skills.skill import Example, Skill
from trainer.training.skills.strategy.accounts import advice_on, played_out

_KEYS = {Choice.FOLD: "F", Choice.PLAY: "P", Choice.PLAY_MAX: "M"}
_TRIES_FOR_OTHER_CARDS = 20
_CLOSE_RUNGS = 2  # from a hand that goes the other way


def usual_ante(game: Game) -> int:
    """Returns the Ante of a drill's hand. The chart values the maximum on a minimum Ante."""
    limits = game.rules.limits
    return limits.low if game.offers_maximum else min(2 * limits.low, limits.high)


def square_skill(square: Square) -> str:
    """Returns the id under which one square of the chart is practised."""
    return f"{PLAY_OR_FOLD}/square-{square[0]}-{square[1]}"


class PlayOrFold(Drill):
    id = PLAY_OR_FOLD
    title = Translated("Play or fold")
    blurb = Translated("Make the close calls, and see why each goes the way that it does.")
    answer_kind = AnswerKind.CHOICE
    stage = 90
    quick_seconds = 5
    is_strategy = True
    accepts_the_chart = True

    def list_skills(self, game: Game) -> Iterator[Skill]:
        """Yields a skill for each rule. The log and an audition go by the bands within it."""
        solver = solve(game)
        for rule in solver.rules_to_learn:
            lines = [line for line in solver.chart if set(line.ups) <= set(rule.ups)]
            starts = "-".join(strength_to_text(band.weakest.strength) for band in rule.bands[1:])
            choices = "-".join(band.choice for band in rule.bands)
            yield Skill(
                f"{self.id}/{choices}:{starts}:{line_id(game, rule)}",
                chart_sentence(game, rule),
                _why_the_line_is_there(game, rule),
                self._example(game, partial(deal_rule, game, rule)),
                facts=(game.rules.game,),
                weight=len(lines) ** 0.5,
                sides=tuple(
                    self._example(game, partial(deal_rungs, game, rule, range(rung, rung + 1)))
                    for rung in edge_rungs(game, rule)
                ),
                stands_for=tuple(
                    self._band(game, line, band) for line in lines for band in line.bands
                ),
            )

    def _band(self, game: Game, line: ChartLine, band: Band) -> Skill:
        return Skill(
            f"{self.id}/{_topic(game, line, band)}",
            title="",
            lesson="",
            example=self._example(game, partial(deal_band, game, line, band)),
            facts=(game.rules.game, band.weakest.strength, band.strongest.strength),
            answer=band.choice,
            family=line_id(game, line),
        )

    def find_skill(self, game: Game, skill_id: str) -> Skill | None:
        if (found := super().find_skill(game, skill_id)) or "/square-" not in skill_id:
            return found
        squares = {square_skill(square): square for square in grid_of(game).squares}
        if (square := squares.get(skill_id)) is None:
            return None
        line = grid_of(game).columns[square[0]]
        rule = super().find_skill(game, f"{self.id}/{_topic(game, line, line.bands[0])}")
        assert rule is not None
        return replace(rule, example=self._example(game, partial(_deal_square, game, square)))

    def _example(self, game: Game, deal: Callable[[Random], Deal]) -> Example:
        return lambda rng, _level: self._question(game, deal(rng))

    def _question(self, game: Game, deal: Deal) -> Question:
        return Question(self.id, *deal, int(game.shows_up_card), Stakes(usual_ante(game)))

    def topic_of(self, game: Game, question: Question) -> str:
        line = solve(game).line_against(question.up_card)
        return _topic(game, line, line.band(game.hand(question.player)))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        dealer = live_dealer(game, rng)
        return self._question(game, (shuffled_cards(game, rng, dealer), dealer))

    def deal_again(self, game: Game, question: Question, rng: Random) -> Question:
        deals = (self._deal_like(game, question, rng) for _try in range(_TRIES_FOR_OTHER_CARDS))
        return next((d for d in deals if sorted(d.player) != sorted(question.player)), question)

    def _deal_like(self, game: Game, question: Question, rng: Random) -> Question:
        """Returns cards of the same strength, or the same ranks if those made the call right."""
        hand, up = game.hand(question.player), question.up_card
        advice = advice_on(game, question)
        if question.stakes.bets or advice.band.choice not in advice.best:
            player, dealer = deal_like(game, hand, up, rng)
        else:
            line, rung = (
                ChartLine((up,) if up else (), advice.chart_line.bands),
                rung_of(game, hand),
            )
            player, dealer = deal_rungs(game, line, range(rung, rung + 1), rng)
        return replace(question, player=player, dealer=dealer, void_deals=())

    def opening_scene(self, game: Game) -> AnyScene | None:
        return whole_chart_scene(game)

    def prompt(self, game: Game, question: Question) -> Prompt:
        ante, money = question.stakes.ante, game.rules.money
        options: dict[int, AnswerOption] = {}  # by stake: the maximum may be the Ante itself
        for choice in game.choices:
            stake = game.play_stake(choice, ante)
            label = choice_label(choice)
            if stake:
                # Translators: a button, as in "Play $10".
                label = _("{choice} {amount}").format(choice=label, amount=money(stake))
            options.setdefault(stake, AnswerOption(choice, label, _KEYS[choice]))
        return Prompt(
            _("Fold, play, or bet the maximum?") if len(options) > 2 else _("Play or fold?"),
            deciding_scene(game, question),
            ChooseOne(tuple(options.values())),
            _("Folding gives up your {ante} Ante. Playing adds a second bet.").format(
                ante=money(ante)
            ),
            bet=CHART,
        )

    def shows(self, mistake: Mistake) -> bool:
        return False

    def could_be_misread(self, game: Game, question: Question, verdict: Verdict) -> bool:
        """Says whether the call was so bad that nobody who had read the cards would make it."""
        hand = game.hand(question.player)
        nearest = nearest_other(game, solve(game).line_against(question.up_card), hand)
        is_close = nearest and abs(rung_of(game, nearest[1]) - rung_of(game, hand)) <= _CLOSE_RUNGS
        return verdict.cost >= question.stakes.ante and not is_close

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        line = solve(game).line_against(question.up_card)
        charted = line.band(belief.hand(game, question.player)).choice
        if belief is TRUTH and (question.stakes.bets or not self.accepts_the_chart):
            advice = advice_on(game, question)
            return [_aim(advice, call_values(game, advice, question.stakes))]
        return [charted]

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert isinstance(answer, Choice)
        advice = advice_on(game, question)
        choice = min(answer, max(advice.values))
        values = call_values(game, advice, question.stakes)
        grade, aim = self._grade(advice, values, choice), _aim(advice, values)
        settlement, rule = played_out(game, question, choice), solve(game).rule_against(advice.up)
        staying = max(aim if choice is Choice.FOLD else choice, Choice.PLAY)
        return Verdict(
            grade,
            aim,
            wording.headline(game, values, choice, aim, grade),
            sentences(
                wording.averages(game, values, has_side_bets=bool(question.stakes.bets)),
                wording.what_decides(game, advice, values, choice),
            ),
            _pointed(
                game, advice, shown_down_scene(game, settlement, _story(game, settlement, grade))
            ),
            cost=0 if grade.is_right else round(values.of(aim) - values.of(choice)),
            is_slight=not grade.is_right and wording.size_of(values, choice) is wording.Size.SMALL,
            reasons=wording.reasons(game, advice, question.stakes.ante, staying),
            footnote=chart_sentence(game, replace(rule, bands=advice.chart_line.bands)),
            pay_lines=tuple((wager.id, wager.line) for wager in settlement.wagers if wager.line),
        )

    def _grade(self, advice: Advice, values: CallValues, choice: Choice) -> Grade:
        if choice in values.best:
            return Grade.BEST
        gives_up_a_side_bet = choice is Choice.FOLD and values.forfeits
        if self.accepts_the_chart and choice is advice.band.choice and not gives_up_a_side_bet:
            return Grade.CHART
        return Grade.WRONG


def _aim(advice: Advice, values: CallValues) -> Choice:
    """Returns the best choice: the chart's, where several are equally good."""
    return advice.band.choice if advice.band.choice in values.best else values.best[0]


def _pointed(game: Game, advice: Advice, scene: Scene) -> Scene:
    """Returns the scene with the card picked out that puts this hand on its side of the line."""
    assert scene.player
    assert scene.dealer
    nearest = nearest_other(game, advice.chart_line, advice.hand)
    position = game.deciding_card(advice.hand, nearest[1]) if nearest else None
    return replace(
        scene,
        player=replace(scene.player, deciding=position),
        dealer=replace(scene.dealer, deciding=0 if advice.up else None),
    )


def _deal_square(game: Game, square: Square, rng: Random) -> Deal:
    """Deals mostly that square, and otherwise the nearest that goes the other way."""
    grid, (column, row) = grid_of(game), square
    others = [
        r for r in range(len(grid.rows)) if grid.choice((column, r)) is not grid.choice(square)
    ]
    if others and rng.random() < 0.4:
        row = min(others, key=lambda other: abs(other - square[1]))
    return deal_rungs(game, grid.columns[column], grid.rows[row], rng)


def _why_the_line_is_there(game: Game, rule: ChartLine) -> str:
    ante, name = usual_ante(game), words_for(game).strength_name

    def net(band: Band, choice: Choice, *, strongest: bool) -> str:
        hand = band.strongest if strongest else band.weakest
        return game.rules.money(mean_value(game, rule, hand, choice) * ante, signed=True)

    told = [_("A fold always loses the Ante, {ante}.").format(ante=game.rules.money(ante))]
    for lower, higher in pairwise(rule.bands):
        if lower.choice is Choice.FOLD:
            words = _(
                "Playing {low} averages {low_net}, which is worse, "
                "but playing {high} averages {high_net}, which is better."
            )
        else:
            words = _("The maximum averages {low_net} with {low}, but {high_net} with {high}.")
        told.append(
            words.format(
                low=name(lower.strongest),
                low_net=net(lower, higher.choice, strongest=True),
                high=name(higher.weakest),
                high_net=net(higher, higher.choice, strongest=False),
            )
        )
    if not rule.bands[1:] and (only := rule.bands[0]).choice is not Choice.FOLD:
        words = _("Here even the lowest hand averages {net} if it plays.")
        told.append(words.format(net=net(only, only.choice, strongest=False)))
    return sentences(*told)


def _topic(game: Game, line: ChartLine, band: Band) -> str:
    return f"{band.choice}-against-{line_id(game, line)}" if line.ups else band.choice


def result_in_words(game: Game, net: int) -> str:
    if not net:
        return _("You break even.")
    told = _("You win {net}.") if net > 0 else _("You lose {net}.")
    return told.format(net=game.rules.money(abs(net)))


def _story(game: Game, settlement: Settlement, grade: Grade) -> str:
    """Returns how this one hand came out, which says nothing of whether the call was right."""
    main = settlement.net_on(ANTE)
    if settlement.net < 0 and grade.is_right and not settlement.folded and main < 0:
        told = _("You lose {net} this time, but your choice was right.")
    elif settlement.net > 0 and not grade.is_right and main > 0:
        told = _("You win {net} this time, but that was luck.")
    else:
        return result_in_words(game, settlement.net)
    return told.format(net=game.rules.money(abs(settlement.net)))
