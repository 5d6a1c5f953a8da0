"""The solver's advice, in words for a trainee."""

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.pays import odds, pay_text
from trainer.engine.solver.solver import Advice
from trainer.engine.words import percent, sentences
from trainer.language import N_, _
from trainer.training.model.attempt import Grade
from trainer.training.model.placard import cap_note

_IS_BEST = {
    Choice.FOLD: N_("Right: folding is best."),
    Choice.PLAY: N_("Right: playing is best."),
    Choice.PLAY_MAX: N_("Right: betting the maximum is best."),
}
# By the better choice, then the worse.
_IS_BETTER_BY = {
    (Choice.FOLD, Choice.PLAY): N_("On average, folding is {gap} better than playing."),
    (Choice.FOLD, Choice.PLAY_MAX): N_("On average, folding is {gap} better than the maximum."),
    (Choice.PLAY, Choice.FOLD): N_("On average, playing is {gap} better than folding."),
    (Choice.PLAY, Choice.PLAY_MAX): N_(
        "On average, a Play equal to the Ante is {gap} better than the maximum."
    ),
    (Choice.PLAY_MAX, Choice.FOLD): N_("On average, the maximum is {gap} better than folding."),
    (Choice.PLAY_MAX, Choice.PLAY): N_(
        "On average, the maximum is {gap} better than a Play equal to the Ante."
    ),
}


def aim(advice: Advice) -> Choice:
    """Returns the best choice, preferring the chart's where several are equally good."""
    return advice.band.choice if advice.band.choice in advice.best else advice.best[-1]


def headline(advice: Advice, choice: Choice, grade: Grade) -> str:
    did = {
        Choice.FOLD: _("You folded."),
        Choice.PLAY: _("You played."),
        Choice.PLAY_MAX: _("You bet the maximum."),
    }[choice]
    if grade is Grade.CHART:
        return sentences(_("Right: that follows the chart."), did)
    if grade is Grade.BEST:
        return _("Right: no other choice is better.") if advice.best[1:] else _(_IS_BEST[choice])
    if (choice, aim(advice)) == (Choice.PLAY_MAX, Choice.PLAY):
        return sentences(did, _("A smaller Play is better."))
    better = {
        Choice.FOLD: _("Folding is better."),
        Choice.PLAY: _("Playing is better."),
        Choice.PLAY_MAX: _("The maximum is better."),
    }
    return sentences(did, better[aim(advice)])


def chances(game: Game, advice: Advice) -> str:
    words, shares = words_for(game), advice.showdown
    if shares[Outcome.PUSH]:
        told = _("If you play {hand}, you win {wins} of the time, tie {ties} and lose {loses}.")
    else:
        told = _("If you play {hand}, you win {wins} of the time and lose {loses}.")
    parts = [
        told.format(
            hand=words.name(advice.hand),
            wins=percent(shares[Outcome.WIN]),
            ties=percent(shares[Outcome.PUSH]),
            loses=percent(shares[Outcome.LOSE]),
        )
    ]
    if advice.dealer_misses:
        missed = _("In the other {share}, the dealer does not qualify.")
        parts.append(missed.format(share=percent(advice.dealer_misses)))
    if advice.bonus:
        bonus = _("Playing also wins a bonus of {pay} on the Ante.")
        parts += [
            bonus.format(pay=pay_text(odds(advice.bonus), game.rules.currency)),
            cap_note(game.rules, *game.rules.unstaked_bets),
        ]
    return sentences(*parts)


def difference(game: Game, advice: Advice, choice: Choice, ante: int) -> str:
    """Says what the choice gains or costs against the one that matters most beside it."""
    values, is_charted = advice.values, choice is advice.band.choice
    if choice not in advice.best:
        better, worse = aim(advice), choice
    elif advice.best[1:]:
        return _("Another choice has the same average result.")
    elif is_charted:
        better, worse = choice, max(values.keys() - {choice}, key=lambda c: (values[c], c))
    else:
        better, worse = choice, advice.band.choice
    cents = (values[better] - values[worse]) * ante
    if round(cents):
        gap = _(_IS_BETTER_BY[better, worse]).format(gap=game.rules.money(cents))
    else:
        gap = _("On average, it makes almost no difference.")
    if is_charted == (choice in advice.best):
        return gap
    return sentences(
        _("These cards are an exception to the chart. You do not need to learn it."), gap
    )
