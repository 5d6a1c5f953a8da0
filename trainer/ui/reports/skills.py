"""The map of skills, and the chart coloured by errors."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.engine.game import Game
from trainer.engine.solver.solver import solve
from trainer.language import _, ngettext
from trainer.training.catalogue import ALL_DRILLS
from trainer.training.drills.play_fold import PlayOrFold, band_skill
from trainer.training.learning.skill_record import Status
from trainer.training.results.tally import Tally
from trainer.training.skills.skill import Skill
from trainer.training.study.chart_wording import band_hands, choice_label, line_title
from trainer.ui.kit import theme
from trainer.ui.kit.layout import column, extend, row
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.text import Text, heading
from trainer.ui.reports.statuses import status_count, status_title
from trainer.ui.state.routes import DrillRoute, Route

Go = Callable[[Route], object]
_TONES = {
    Status.NEW: "muted",
    Status.LEARNING: "under_way",
    Status.SOLID: "right",
    Status.DUE: "accent",
}


def skill_map(skills: Sequence[tuple[Skill, Status, int]], go: Go) -> QLayout:
    """Each skill comes with its status and how many answers that rests on."""
    counts = Counter(status for _skill, status, _answers in skills)
    summary = ", ".join(status_count(status, counts[status]) for status in Status)
    layout, grids = (
        column(
            Text(
                _(
                    "{summary}. A skill is solid when you are right and quick on two days. "
                    "Click one to practise it."
                ).format(summary=summary),
                theme.SMALL,
                "muted",
                wrap=True,
            ),
            gap=8,
        ),
        {},
    )
    for skill, status, answers in skills:
        if skill.drill not in grids:
            grids[skill.drill] = QGridLayout()
            grids[skill.drill].setSpacing(4)
            extend(layout, heading(ALL_DRILLS[skill.drill].title), grids[skill.drill], 4)
        grid, title = grids[skill.drill], status_title(status)
        count = ngettext("{count:,} answer", "{count:,} answers", answers).format(count=answers)
        note = f"{title} · {count}" if answers else title
        entry = ListRow(
            skill.title, note, _TONES[status], partial(go, DrillRoute(skill.drill, skill.id))
        )
        grid.addWidget(entry, *divmod(grid.count(), 2))
    return layout


def error_chart(game: Game, tally: Tally, go: Go) -> QLayout:
    note = _(
        "When a player should play or fold, and how often you missed it. "
        "Click a part to practise it."
    )
    layout = column(Text(note, theme.SMALL, "muted", wrap=True), gap=4)
    for line in solve(game).chart:
        title = Text(line_title(line), theme.SMALL)
        title.setFixedWidth(110)
        bands = row(title, gap=4)
        for band in line.bands:
            skill = band_skill(game, line, band)
            missed, asked = tally.missed_of(skill)
            tone = "right" if missed * 20 <= asked else "accent" if missed * 5 <= asked else "wrong"
            note = (
                _("{missed:,} of {asked:,} missed").format(missed=missed, asked=asked)
                if asked
                else _("not asked")
            )
            label = f"{choice_label(band.choice)}: {band_hands(game, line, band)}"
            drill = partial(go, DrillRoute(PlayOrFold.id, skill))
            entry = ListRow(label, note, tone if asked else "muted", drill)
            extend(bands, (entry, entry.sizeHint().width()))
        extend(layout, bands)
    return layout
