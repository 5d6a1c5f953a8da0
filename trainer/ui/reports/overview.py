"""An overview of progress: whether the trainee is getting faster, and what is weak."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import groupby
from math import ceil

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trainer.engine.game import Game
from trainer.engine.words import percent, seconds_text
from trainer.language import N_, _, ngettext
from trainer.training.course.weak_spots import Need, WeakSpot, weak_spots
from trainer.training.drills import DRILLS
from trainer.training.model.period import Period
from trainer.training.model.speed import Change, Speed, SpeedTrend, Targets, speed_of, speed_trend
from trainer.training.model.tally import Tally, total
from trainer.training.skills.learning.record import Learning
from trainer.training.skills.skill import Skill
from trainer.ui.felt.picture import Picture
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.painting import LEFT, fitted_font, painting
from trainer.ui.kit.text import Fitted, Line, Text
from trainer.ui.play.summary_view import best_hand
from trainer.ui.reports.skill_picture import skill_picture
from trainer.ui.reports.skills import Go
from trainer.ui.reports.speed_bars import MOST_BARS, SpeedBars
from trainer.ui.reports.trend import Trend
from trainer.ui.state.routes import HOME, DrillRoute

DAYS_SHOWN = 30  # up to the latest practice, so that a holiday does not empty the page
_DAYS_OF_MISTAKES = 5  # of practice: one that has been put right soon leaves the page
_TILES = 4
_HEADLINE = theme.DISPLAY - 4
_CHANGES = {
    Change.FASTER: N_("You are getting faster"),
    Change.STEADY: N_("Your speed is steady"),
    Change.SLOWER: N_("You are slower than before"),
}
_NEEDS = {
    Need.WEAK: N_("Your weakest skills"),
    Need.MISTAKE: N_("Your common mistakes"),
    Need.NEW: N_("Next to learn"),
    Need.KEEP_UP: N_("Keep practising"),
}


def overview(
    game: Game, period: Period, skills: Sequence[Skill], learning: Learning, go: Go
) -> QLayout:
    lately = total(tally for _day, tally in period.days[-_DAYS_OF_MISTAKES:])
    targets = {skill.id: skill.quick_seconds for skill in skills}
    solid = sum(map(learning.is_solid, skills))
    standing = _standing(period, solid, len(skills))
    if trend := speed_trend(period.days, targets):
        top = _side_by_side(_then_and_now(trend, standing), _chart(trend))
    elif speed := speed_of(lately.right_answers(), targets):
        top = _side_by_side(_so_far(speed, standing), _bars(lately, targets))
    else:
        top = _invitation(game, go)
    tiles = _tiles(game, weak_spots(skills, learning, lately, _TILES), go)
    return column((top, 1), (tiles, 1), gap=theme.GAP)


def _target_text(seconds: float) -> str:
    return seconds_text(round(seconds, 1), trimmed=True)


def _then_and_now(trend: SpeedTrend, standing: QLayout) -> QLayout:
    day, then = trend.points[0]
    text = _("Your average time for a right answer, on {day} and now. The target is {target}.")
    told = text.format(day=short_date(date.fromordinal(day)), target=_target_text(trend.target))
    times = f"{seconds_text(then)} → {seconds_text(trend.now.seconds)}"
    return _answer(_(_CHANGES[trend.change]), times, told, standing)


def _so_far(speed: Speed, standing: QLayout) -> QLayout:
    told = _(
        "Your average time for a right answer. "
        "Practise the same skills on another day to see it change."
    )
    return _answer(_("You have made a start"), seconds_text(speed.seconds), told, standing)


def _standing(period: Period, solid: int, skills: int) -> QLayout:
    figures = [
        # Translators: under a percentage. {day} is a date.
        (percent(tally.accuracy), _("right on {day}").format(day=short_date(date.fromordinal(day))))
        for day, tally in period.days[-1:]
    ]
    share = _("{solid} of {skills}").format(solid=solid, skills=skills)
    figures.append((share, ngettext("skill is solid", "skills are solid", skills)))
    shown = (
        column(
            Line(value, theme.HEADING, "on_felt", bold=True),
            Line(meaning, theme.SMALL, "felt_muted"),
            gap=0,
        )
        for value, meaning in figures
    )
    return row(*((each, 1) for each in shown))


class _LargeFigure(Fitted):
    """A figure drawn as large as its room allows."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            size = round(min(self.height() * 0.8, self.width() / 7))
            painter.setFont(fitted_font(self.text(), size, self.width()))
            painter.setPen(theme.colour("felt_gold"))
            painter.drawText(self.rect(), LEFT, self.text())


class _Headline(Line):
    """A headline that grows with a large window, as the pictures below it do."""

    def __init__(self, text: str) -> None:
        super().__init__(text, _HEADLINE, "on_felt", bold=True)

    def _size_at(self, width: int) -> int:
        return min(max(_HEADLINE, width // 18), 2 * _HEADLINE)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return QFontMetrics(theme.font(self._size_at(width), bold=True)).height()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.heightForWidth(0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle(self._size_at(self.width()), self.tone, bold=True)


def _answer(headline: str, figure: str, text: str, standing: QLayout) -> QLayout:
    large = _LargeFigure()
    large.setText(figure)
    large.setMinimumHeight(36)
    # Beside wrapped text, a layout counts an ignored height as none, and squeezes the text.
    large.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    meaning = Text(text, theme.BODY - 1, "felt_muted", wrap=True)
    answer = column(_Headline(headline), (large, 1), meaning, 6, standing, gap=2)
    answer.setContentsMargins(18, 12, 18, 12)
    return answer


def _side_by_side(answer: QLayout, chart: QWidget) -> QLayout:
    return row((Panel(answer, "felt"), 5), (chart, 6), gap=theme.GAP)


def _invitation(game: Game, go: Go) -> QLayout:
    text = _("Answer a few hands. This page will then show how fast you are, and what to practise.")
    start = Button(_("Start practising"), "Enter", partial(go, HOME), Style.GOLD)
    headline = _Headline(_("Your progress starts here"))
    promise = Text(text, theme.HEADING, "on_felt", wrap=True)
    words = column(STRETCH, headline, promise, 8, row(start, STRETCH), STRETCH, margin=26)
    cards = column(Picture(best_hand(game), fanned=True), margin=16)
    return row(Panel(row((words, 3), (cards, 2)), "felt"))


def _chart(trend: SpeedTrend) -> QWidget:
    slowest = max(trend.target, *(seconds for _day, seconds in trend.points))
    return Trend(
        _("Your time on the same skills, day by day"),
        trend.points,
        (0, 2 * ceil(slowest * 1.05 / 2)),
        _target_text,
        (trend.target, _("Target: {time} or less").format(time=_target_text(trend.target))),
    )


def _bars(tally: Tally, targets: Targets) -> QWidget:
    """Returns a speed bar for each drill or, of many, for those furthest from their targets."""
    answers, drills = list(tally.right_answers()), []
    for drill in DRILLS.values():
        own = (each for each in answers if each.skill.startswith(f"{drill.id}/"))
        if speed := speed_of(own, targets):
            drills.append((drill.title, speed))
    drills.sort(key=lambda entry: entry[1].target / entry[1].seconds)
    return SpeedBars(_("Your time for a right answer"), drills[:MOST_BARS])


def _tiles(game: Game, spots: Sequence[WeakSpot], go: Go) -> QLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.GAP)
    grid.setVerticalSpacing(6)
    grid.setRowStretch(1, 1)
    for need, group in groupby(range(len(spots)), lambda index: spots[index].need):
        across = list(group)
        grid.addWidget(Line(_(_NEEDS[need]), bold=True), 0, across[0], 1, len(across))
    for index, spot in enumerate(spots):
        skill = spot.skill
        tile = PictureTile(
            DRILLS[skill.drill].title,
            skill_picture(game, skill),
            partial(go, DrillRoute(skill.drill, skill.id)),
            key=number_key(index),
            blurb=spot.title,
            note=spot.evidence,
        )
        tile.setAccessibleName(_("Practise: {skill}").format(skill=spot.title))
        grid.addWidget(tile, 1, index)
        grid.setColumnStretch(index, 1)
    return grid
