"""The solver's advice, in words for a trainee."""

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.pays import odds, pay_text
from trainer.engine.solver.solver import Advice
from trainer.engine.words import listed, percent, sentences
from trainer.language import _
from trainer.training.results.grade import Grade
from trainer.training.study.placard import cap_note


def aim(advice: Advice) -> Choice:
    """The best choice; the chart's, where several are equally good."""
    return advice.band.choice if advice.band.choice in advice.best else advice.best[-1]


def _doing(choice: Choice) -> str:
    return {
        Choice.FOLD: _("folding"),
        Choice.PLAY: _("playing"),
        Choice.PLAY_MAX: _("betting the maximum"),
    }[choice]


def headline(advice: Advice, choice: Choice, grade: Grade) -> str:
    did = {
        Choice.FOLD: _("You folded."),
        Choice.PLAY: _("You played."),
        Choice.PLAY_MAX: _("You bet the maximum."),
    }[choice]
    if grade is Grade.CHART:
        return sentences(_("Right by the chart."), did)
    if grade is Grade.BEST:
        told = (
            _("Right: {choice} is as good as any.")
            if advice.best[1:]
            else _("Right: {choice} is best.")
        )
        return told.format(choice=_doing(choice))
    if (choice, aim(advice)) == (Choice.PLAY_MAX, Choice.PLAY):
        return sentences(did, _("Matching the Ante is better."))
    better = {
        Choice.FOLD: _("Folding is better."),
        Choice.PLAY: _("Playing is better."),
        Choice.PLAY_MAX: _("The maximum is better."),
    }
    return sentences(did, better[aim(advice)])


def chances(game: Game, advice: Advice) -> str:
    words, shares = words_for(game), advice.showdown
    if shares[Outcome.PUSH]:
        told = _("Played out, {hand} wins {wins}, ties {ties} and loses {loses} of the time.")
    else:
        told = _("Played out, {hand} wins {wins} and loses {loses} of the time.")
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
        bonus = _("Playing also collects a bonus of {pay} on the Ante.")
        parts += [
            bonus.format(pay=pay_text(odds(advice.bonus), game.rules.currency)),
            cap_note(game.rules, *game.rules.unstaked_bets),
        ]
    return sentences(*parts)


def difference(game: Game, advice: Advice, choice: Choice, ante: int) -> str:
    """What the choice gains or costs against the one that matters most beside it."""
    values, charted = advice.values, advice.band.choice
    if choice not in advice.best:
        better, worse = aim(advice), choice
        if choice is charted:
            told = _("With these exact cards {better} is {gap} better: too fine to learn.")
        else:
            told = _("On average {worse} costs {gap}, compared with {better}.")
    elif advice.best[1:]:
        return _("It makes no difference here: {choices} are worth the same.").format(
            choices=listed(map(_doing, advice.best))
        )
    elif choice is not charted:
        better, worse = choice, charted
        told = _("These exact cards are an exception to the chart, worth {gap}.")
    else:
        better, worse = choice, max(values.keys() - {choice}, key=lambda c: (values[c], c))
        told = _("On average {better} is {gap} better than {worse}.")
    cents = (values[better] - values[worse]) * ante
    gap = game.rules.money(cents) if round(cents) else _("almost nothing")
    return told.format(better=_doing(better), worse=_doing(worse), gap=gap)
