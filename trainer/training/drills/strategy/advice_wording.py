"""The solver's advice, in words and figures for a player."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from fractions import Fraction

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.solver.chart import ChartLine, ladder_of, nearest_other, rung_of
from trainer.engine.solver.endings import Ending, endings
from trainer.engine.solver.seat_values import CallValues
from trainer.engine.solver.solver import Advice
from trainer.engine.words import listed, sentences
from trainer.language import N_, _, ngettext, pgettext
from trainer.training.drills.strategy.chart_wording import against_title, choice_label
from trainer.training.model.attempt import Grade
from trainer.training.model.verdict import Reasons, Rung, Share

_SMALL_BELOW, _BIG_FROM = Fraction(1, 20), Fraction(1, 4)  # of the Ante
_RUNGS_EACH_SIDE = 3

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
# By the choice on the other side of the line, and whether that side is the higher.
_NEAREST = {
    (Choice.FOLD, False): N_("The highest hand to fold is {hand}."),
    (Choice.PLAY, False): N_("The highest hand for the smaller Play is {hand}."),
    (Choice.PLAY, True): N_("The lowest hand to play is {hand}."),
    (Choice.PLAY_MAX, True): N_("The lowest hand for the maximum is {hand}."),
}


class Size(Enum):
    """How bad a mistake is."""

    SMALL = N_("A small mistake.")
    ORDINARY = N_("A mistake.")
    BIG = N_("A big mistake.")

    @staticmethod
    def of(antes_lost: Fraction) -> "Size":
        if antes_lost < _SMALL_BELOW:
            return Size.SMALL
        return Size.ORDINARY if antes_lost < _BIG_FROM else Size.BIG


def _gap(game: Game, values: CallValues, better: Choice, worse: Choice) -> str:
    cents = values.of(better) - values.of(worse)
    if not round(cents):
        return _("On average, it makes almost no difference.")
    return _(_IS_BETTER_BY[better, worse]).format(gap=game.rules.money(cents))


def headline(game: Game, values: CallValues, choice: Choice, aim: Choice, grade: Grade) -> str:
    if grade is Grade.BEST:
        return _("Right: no other choice is better.") if values.best[1:] else _(_IS_BEST[choice])
    if grade is Grade.CHART:
        return _("Right: that follows the chart.")
    return sentences(_(size_of(values, choice).value), _gap(game, values, aim, choice))


def size_of(values: CallValues, choice: Choice) -> Size:
    ante = -values.main[Choice.FOLD]
    return Size.of((values.of(values.best[0]) - values.of(choice)) / ante)


def averages(game: Game, values: CallValues, *, has_side_bets: bool = False) -> str:
    """Returns what each choice comes to, and what a fold would give up besides."""
    money = game.rules.money
    told = [
        _("Folding loses the {ante} Ante.").format(ante=money(-values.main[Choice.FOLD])),
        _("Playing averages {net}.").format(net=money(values.main[Choice.PLAY], signed=True)),
    ]
    if Choice.PLAY_MAX in values.main:
        net = money(values.main[Choice.PLAY_MAX], signed=True)
        told.append(_("The maximum averages {net}.").format(net=net))
    if values.forfeits:
        given_up = _("A fold also gives up your {bets}, worth {amount} with these cards.")
        bets = listed(wager_title(game.rules, bet) for bet in values.forfeits)
        told.append(given_up.format(bets=bets, amount=money(sum(values.forfeits.values()))))
    elif has_side_bets:
        told.append(_("Side bets pay the same either way, so they are left out."))
    return sentences(*told)


def what_decides(game: Game, advice: Advice, values: CallValues, choice: Choice) -> str:
    """Returns where the chart's line is, or why the best call is not the chart's."""
    charted = advice.band.choice
    if charted not in values.best:
        if values.forfeits:
            return _("The chart ignores side bets that a fold loses.")
        gap = _gap(game, values, values.best[0], charted) if choice is charted else ""
        return sentences(_("These cards are an exception to the chart."), gap)
    nearest = nearest_other(game, advice.chart_line, advice.hand)
    if nearest is None:
        return _("Here the chart says the same for every hand.")
    band, other = nearest
    told = _(_NEAREST[band.choice, other.strength > advice.hand.strength])
    position = game.deciding_card(advice.hand, other)
    card = "" if position is None else advice.hand.cards[position].spoken
    return sentences(
        told.format(hand=words_for(game).strength_name(other)),
        _("Your {card} decides it.").format(card=card) if card else "",
    )


def out_of_100(chances: Sequence[Fraction]) -> list[int]:
    """Returns whole shares that add up to 100. Only what is certain gets all of them.

    >>> out_of_100([Fraction(1, 3)] * 3), out_of_100([Fraction(999, 1000), Fraction(1, 1000)])
    ([34, 33, 33], [99, 1])
    """
    exact = [100 * float(chance) for chance in chances]
    shares = [int(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: 100 - sum(shares)]:
        shares[index] += 1
    if 100 in shares and shares[1:]:
        likeliest, next_likeliest, *_rest = sorted(range(len(exact)), key=lambda n: -exact[n])
        shares[likeliest], shares[next_likeliest] = 99, 1
    return shares


def _shares(game: Game, found: list[Ending], hands: list[int]) -> tuple[Share, ...]:
    """Returns a share for each net, however it comes about."""
    labels = {
        # Translators: under a bar that shows how a hand can end.
        Outcome.LOSE: _("lose {amount}"),
        Outcome.PUSH: pgettext("how a hand can end", "push"),
        Outcome.WIN: _("win {amount}"),
    }
    by_net: Counter[Fraction] = Counter()
    for ending, count in zip(found, hands, strict=True):
        by_net[ending.net] += count
    shares = []
    for net, count in by_net.items():
        outcome = Outcome((net > 0) - (net < 0))
        label = labels[outcome].format(amount=game.rules.money(abs(net)))
        shares.append(Share(count, label, outcome))
    return tuple(shares)


def _misses(game: Game, ending: Ending, hands: int) -> str:
    if ending.net:
        words = ngettext(
            "In {count} hand of 100 the dealer does not qualify, and you win {amount}.",
            "In {count} hands of 100 the dealer does not qualify, and you win {amount}.",
            hands,
        )
    else:
        words = ngettext(
            "In {count} hand of 100 the dealer does not qualify, and your bets push.",
            "In {count} hands of 100 the dealer does not qualify, and your bets push.",
            hands,
        )
    return words.format(count=hands, amount=game.rules.money(ending.net))


def _rungs(game: Game, line: ChartLine, hand: Hand) -> tuple[Rung, ...]:
    """Returns the rungs on both sides of the nearest line. The hand's own is always among them."""
    if (nearest := nearest_other(game, line, hand)) is None:
        return ()
    ladder, own, other = ladder_of(game), rung_of(game, hand), rung_of(game, nearest[1])
    above = other if other > own else other + 1
    shown = range(max(0, above - _RUNGS_EACH_SIDE), min(len(ladder), above + _RUNGS_EACH_SIDE))
    places = list(shown)
    if own not in shown:
        places[0 if own < above else -1] = own
    name = words_for(game).rung_name
    choices = (line.band(ladder[place][0]).choice for place in places)
    return tuple(
        Rung(name(ladder[place][0]), choice, choice_label(choice), place == own)
        for place, choice in zip(places, choices, strict=True)
    )


def reasons(game: Game, advice: Advice, ante: int, choice: Choice = Choice.PLAY) -> Reasons:
    """Returns how the hand can end after this choice, which is not a fold, and its place."""
    found = endings(game, advice, ante, game.play_stake(choice, ante))
    hands = out_of_100([each.chance for each in found])
    misses = (
        _misses(game, ending, count)
        for ending, count in zip(found, hands, strict=True)
        if ending.is_a_miss and count
    )
    if choice is Choice.PLAY_MAX:
        about = _("If you bet the maximum, out of 100 hands like this one:")
    else:
        about = _("If you play, out of 100 hands like this one:")
    return Reasons(
        about,
        _shares(game, found, hands),
        sentences(*misses),
        against_title((advice.up,) if advice.up else ()),
        _rungs(game, advice.chart_line, advice.hand),
    )
