"""The chart, in words."""

from trainer.engine.cards import Cards, rank_label
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.wording import rank_with_article
from trainer.engine.words import capitalised, labelled, one_of, sentences
from trainer.language import _, pgettext


def choice_label(choice: Choice) -> str:
    return {
        Choice.FOLD: pgettext("the choice", "Fold"),
        Choice.PLAY: pgettext("the choice", "Play"),
        Choice.PLAY_MAX: pgettext("the choice", "Maximum"),
    }[choice]


def against_title(ups: Cards) -> str:
    """Returns the heading for the dealer's face-up cards, if any card is face up."""
    if not ups:
        return _("The chart")
    first, last = (rank_with_article(ups[end].rank) for end in (0, -1))
    # Translators: the dealer's face-up card, as in "Against a 2 up to a ten".
    title = _("Against {first} up to {last}") if ups[2:] else _("Against {first}")
    return title.format(first=one_of([first, last]) if len(ups) == 2 else first, last=last)


def line_title(line: ChartLine) -> str:
    return against_title(line.ups)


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


def chart_sentence(game: Game, line: ChartLine) -> str:
    played = [band_instruction(game, line, b) for b in line.bands if b.choice is not Choice.FOLD]
    folds = _("Fold the rest.") if line.bands[0].choice is Choice.FOLD else ""
    return _headed(line, sentences(*played, folds))


def whole_chart(game: Game) -> list[str]:
    return [chart_sentence(game, line) for line in solve(game).rules_to_learn]


def column_name(line: ChartLine) -> str:
    ends = (*line.ups[:1], *line.ups[-1:])
    return "–".join(dict.fromkeys(rank_label(up.rank) for up in ends))


def chart_tables(game: Game) -> list[tuple[str, dict[str, tuple[str, str]]]]:
    """Returns the chart as small titled tables. Where it can, it is one, with a line a rule."""
    rules = solve(game).rules_to_learn
    if game.shows_up_card and all(rule.bands[-1].choice is Choice.PLAY for rule in rules):
        played = {column_name(rule): band_hands(game, rule, rule.bands[-1]) for rule in rules}
        return [(_("What to play against each card"), {up: (up, played[up]) for up in played})]
    return [
        (
            line_title(rule),
            {
                band.choice: (capitalised(band_hands(game, rule, band)), choice_label(band.choice))
                for band in reversed(rule.bands)
            },
        )
        for rule in rules
    ]
