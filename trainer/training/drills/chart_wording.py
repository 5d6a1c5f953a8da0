"""The chart, in words."""

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.wording import rank_with_article
from trainer.engine.words import labelled, sentences
from trainer.language import _, pgettext


def choice_label(choice: Choice) -> str:
    return {
        Choice.FOLD: pgettext("the choice", "Fold"),
        Choice.PLAY: pgettext("the choice", "Play"),
        Choice.PLAY_MAX: pgettext("the choice", "Maximum"),
    }[choice]


def line_title(line: ChartLine) -> str:
    if not line.ups:
        return _("The chart")
    first, last = (rank_with_article(line.ups[end].rank) for end in (0, -1))
    # Translators: the dealer's face-up card, as in "Against a 2 up to a ten".
    title = _("Against {first} up to {last}") if line.ups[1:] else _("Against {first}")
    return title.format(first=first, last=last)


def band_hands(game: Game, line: ChartLine, band: Band) -> str:
    """Names the hands in a band of the chart, as in "19 or better"."""
    lowest, highest = band is line.bands[0], band is line.bands[-1]
    if lowest and highest:
        return _("any hand")
    if band.weakest.strength == band.strongest.strength:
        pattern = "{low}"
    elif highest:
        # Translators: a range of hands, as in "Q-6-4 or better". It goes in "Play {hands}."
        pattern = _("{low} or better")
    else:
        pattern = _("{high} or lower") if lowest else _("{low} to {high}")
    name = words_for(game).strength_name
    return pattern.format(low=name(band.weakest), high=name(band.strongest))


def band_instruction(game: Game, line: ChartLine, band: Band) -> str:
    told = {
        # Translators: advice. {hands} is a range, as in "16 or lower" or "any hand".
        Choice.FOLD: _("Fold {hands}."),
        Choice.PLAY: _("Play {hands}."),
        Choice.PLAY_MAX: _("Bet the maximum on {hands}."),
    }
    return told[band.choice].format(hands=band_hands(game, line, band))


def _headed(line: ChartLine, text: str) -> str:
    if not line.ups:
        return text
    return labelled(line_title(line), text)


def band_title(game: Game, line: ChartLine, band: Band) -> str:
    return _headed(line, band_instruction(game, line, band))


def chart_sentence(game: Game, line: ChartLine) -> str:
    played = [band_instruction(game, line, b) for b in line.bands if b.choice is not Choice.FOLD]
    folds = _("Fold the rest.") if line.bands[0].choice is Choice.FOLD else ""
    return _headed(line, sentences(*played, folds))


def whole_chart(game: Game) -> list[str]:
    return [chart_sentence(game, line) for line in solve(game).chart]
