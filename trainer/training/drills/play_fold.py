"""Play or fold: the player's one decision, marked against exact values and the chart."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import Settlement, settle
from trainer.engine.solver.chart import Band, ChartLine, line_id
from trainer.engine.solver.solver import Advice, solve
from trainer.engine.stakes import ANTE, Stakes
from trainer.engine.wording import rank_with_article
from trainer.engine.words import sentences
from trainer.language import N_, Translated, _
from trainer.training.drills import advice_wording as wording
from trainer.training.drills.chart_wording import (
    band_hands,
    band_title,
    chart_sentence,
    choice_label,
)
from trainer.training.drills.close_calls import deal_band
from trainer.training.drills.drill import Drill
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer
from trainer.training.model.attempt import Grade
from trainer.training.model.prompt import AnswerOption, ChooseOne, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import CardRow, Scene, dealer_row, settled_scene, staked_spot
from trainer.training.model.verdict import ChoiceValue, Verdict
from trainer.training.skills.dealing.hands import live_dealer, shuffled_cards
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.belief import Belief, Mistake
from trainer.training.skills.skill import Skill

_KEYS = {Choice.FOLD: "F", Choice.PLAY: "P", Choice.PLAY_MAX: "M"}
_LESSONS = {
    # Translators: {hands} is a range, as in "16 or lower".
    Choice.FOLD: N_("With {hands}, fold: give up the hand and lose the Ante."),
    Choice.PLAY: N_("With {hands}, play: add a Play bet equal to the Ante, and stay in the round."),
    Choice.PLAY_MAX: N_("With {hands}, bet the maximum: make the largest Play bet allowed."),
}


class PlayOrFold(Drill):
    id = "play-fold"
    title = Translated("Play or fold")
    blurb = Translated("Choose as the player, and see which choice does best.")
    answer_kind = AnswerKind.CHOICE
    stage = 90
    quick_seconds = 5
    is_strategy = True

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for line in solve(game).chart:
            for band in line.bands:
                yield Skill(
                    band_skill(game, line, band),
                    band_title(game, line, band),
                    _lesson(game, line, band),
                    partial(self._deal, game, line, band),
                    facts=(game.rules.game, band.weakest.strength, band.strongest.strength),
                    answer=band.choice,
                    family=line_id(game, line),
                )

    def topic_of(self, game: Game, question: Question) -> str:
        advice = _advice(game, question)
        return _topic(game, advice.chart_line, advice.band)

    def _deal(
        self, game: Game, line: ChartLine, band: Band, rng: Random, level: StakeLevel
    ) -> Question:
        return self._question(game, *deal_band(game, line, band, rng))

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
            label = choice_label(choice)
            if stake:
                # Translators: a button, as in "Play $10".
                label = _("{choice} {amount}").format(choice=label, amount=money(stake))
            options.append(AnswerOption(choice, label, _KEYS[choice]))
        scene = Scene(
            CardRow(_("Your hand"), question.player),
            dealer_row(question.dealer, question.showing),
            words_for(game).known_when_deciding(),
            (staked_spot(game, ANTE, ante),),
            is_players_view=True,
        )
        return Prompt(
            _("Fold, play, or bet the maximum?") if game.offers_maximum else _("Play or fold?"),
            scene,
            ChooseOne(tuple(options)),
            _("Folding gives up your {ante} Ante. Playing adds a second bet.").format(
                ante=money(ante)
            ),
        )

    def shows(self, mistake: Mistake) -> bool:
        return False

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        line = solve(game).line_against(_up_card(question))
        return [line.band(belief.hand(game, question.player)).choice]

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert isinstance(answer, Choice)
        choice, ante, advice = answer, question.stakes.ante, _advice(game, question)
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
            sentences(
                wording.chances(game, advice), wording.difference(game, advice, choice, ante)
            ),
            replace(
                settled_scene(game, settlement, _story(game, settlement, grade), _("Your hand")),
                is_players_view=True,
            ),
            cost=0 if grade.is_right else round(loss),
            values=tuple(
                ChoiceValue(
                    choice_label(each),
                    value * ante,
                    game.rules.money(value * ante, signed=True),
                    best=each in advice.best,
                    mistaken=each is choice and not grade.is_right,
                )
                for each, value in advice.values.items()
            ),
            footnote=chart_sentence(game, advice.chart_line),
            chart=(advice.chart_line, advice.band),
            pay_lines=tuple((wager.id, wager.line) for wager in settlement.wagers if wager.line),
        )


def _lesson(game: Game, line: ChartLine, band: Band) -> str:
    showing = ""
    if line.ups:
        first, last = (rank_with_article(line.ups[end].rank) for end in (0, -1))
        if line.ups[1:]:
            # Translators: as in "from a 2 up to a ten".
            showing = _("The dealer's face-up card is anything from {first} up to {last}.")
        else:
            showing = _("The dealer's face-up card is {first}.")
        showing = showing.format(first=first, last=last)
    advice = _(_LESSONS[band.choice]).format(hands=band_hands(game, line, band))
    return sentences(showing, advice, _("Over many rounds, this choice does best."))


def _up_card(question: Question) -> Card | None:
    return question.dealer[0] if question.showing else None


def _advice(game: Game, question: Question) -> Advice:
    return solve(game).advise(question.player, _up_card(question))


def _topic(game: Game, line: ChartLine, band: Band) -> str:
    return f"{band.choice}-against-{line_id(game, line)}" if line.ups else band.choice


def band_skill(game: Game, line: ChartLine, band: Band) -> str:
    return f"{PlayOrFold.id}/{_topic(game, line, band)}"


def _story(game: Game, settlement: Settlement, grade: Grade) -> str:
    """Tells how this one hand came out, which says nothing of whether the choice was right."""
    words, net = words_for(game), game.rules.money(abs(settlement.net))
    if settlement.folded:
        told = _("You fold and lose the {ante} Ante. The dealer had {hand}.")
        return told.format(ante=net, hand=words.name(settlement.dealer))
    told = ""
    if settlement.net < 0:
        told = (
            _("You lose {net} this time, but your choice was right.")
            if grade.is_right
            else _("You lose {net}.")
        )
    elif settlement.net > 0:
        told = (
            _("You win {net}.")
            if grade.is_right
            else _("You win {net} this time, but that was luck.")
        )
    showdown = words.explain_showdown(settlement.player, settlement.dealer)
    return sentences(showdown, told.format(net=net))
