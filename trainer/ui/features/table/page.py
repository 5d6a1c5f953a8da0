"""Choose how much of the job to do, and deal."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from gettext import NullTranslations
from random import Random

from msgspec import Struct
from PySide6.QtWidgets import QLayout

from trainer.engine.game import Game
from trainer.engine.words import labelled
from trainer.language import N_, _, catalogue_in_use, ngettext
from trainer.storage.ids import new_id
from trainer.training.drills.cash import Cash
from trainer.training.drills.colour_up import ColourUp
from trainer.training.drills.exchange import ExchangeDrill
from trainer.training.model.paying import rack_for
from trainer.training.model.scene import TableScene
from trainer.training.runs.options import ENDLESS, Routine, TableOptions
from trainer.training.runs.run import Run
from trainer.training.runs.shift_run import table_run
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.table import samples
from trainer.ui.features.table.options import show_options
from trainer.ui.felt.layout import Handling
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.felt.snapshot import Snapshot
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import column, extend, row
from trainer.ui.kit.text import Text, group_title
from trainer.ui.play.page import Page
from trainer.ui.state import preferences
from trainer.ui.state.routes import PageId, Route, UnguidedTableRoute


class _Job(Struct, frozen=True):
    routine: Routine
    is_guided: bool
    title: str
    blurb: str
    picture: Callable[[Game], Snapshot]


def _of_table(moment: Callable[[Game], TableScene], game: Game) -> Snapshot:
    return Snapshot(moment(game))


def _of_exchange(drill: ExchangeDrill, game: Game) -> Snapshot:
    """With the tray, and the right chips cut from it."""
    question = drill.deal_naturally(game, Random("a picture"), StakeLevel.REALISTIC)
    handling = Handling(rack=rack_for(game), cut=drill.job(game, question).clean)
    return Snapshot(drill.prompt(game, question).scene, handling)


_TAKE_AND_PAY, _FULL_ROUND, _SHIFT = N_("Take and pay"), N_("A full round"), N_("A shift")
_JOBS = (
    _Job(
        Routine.SETTLE,
        True,
        _TAKE_AND_PAY,
        N_("The cards are dealt for you. The guide leads you to each bet."),
        partial(_of_table, samples.settling_a_seat),
    ),
    _Job(
        Routine.FULL_ROUND,
        True,
        _FULL_ROUND,
        N_("You deal the cards too. The guide tells you each step."),
        partial(_of_table, samples.half_dealt),
    ),
    _Job(
        Routine.SHIFT,
        True,
        _SHIFT,
        N_("Full rounds, and players who buy chips and colour up."),
        partial(_of_exchange, Cash()),
    ),
    _Job(
        Routine.SETTLE,
        False,
        _TAKE_AND_PAY,
        N_("You must remember the order of the seats, and every bonus."),
        partial(_of_table, samples.dealer_turned),
    ),
    _Job(
        Routine.FULL_ROUND,
        False,
        _FULL_ROUND,
        N_("Every step from memory, from the bets to the last payout."),
        partial(_of_table, samples.dealt),
    ),
    _Job(
        Routine.SHIFT,
        False,
        _SHIFT,
        N_("The whole job with no help, as in an audition."),
        partial(_of_exchange, ColourUp()),
    ),
)


@lru_cache(maxsize=len(_JOBS))
def _picture(job: _Job, game: Game, catalogue: NullTranslations) -> Snapshot:
    """Kept, since the page is made again after every run."""
    return job.picture(game)


theme.forget_on_change(_picture)


def _size_of_table(options: TableOptions) -> str:
    players = ngettext("{count} player", "{count} players", options.seats)
    rounds = ngettext("{count} round", "{count} rounds", options.rounds)
    length = _("Endless") if options.rounds == ENDLESS else rounds.format(count=options.rounds)
    return f"{players.format(count=options.seats)}  ·  {length}"


class TablePage(Page):
    def open(self, route: Route | None = None) -> None:
        state = self.state
        state.prefer(preferences.SEATS, min(state.preferences.table.seats, state.game.rules.seats))
        if isinstance(route, UnguidedTableRoute):
            state.prefer(preferences.GUIDED, False)
            self.start()
        else:
            self._show_jobs()

    def _show_jobs(self) -> None:
        size = Text("", theme.SMALL, "muted")

        def describe() -> None:
            size.setText(_size_of_table(self.state.preferences.table))

        describe()
        options = Button(
            _("Options"), "O", partial(show_options, self, self.state, describe), Look.SMALL
        )
        guided, alone = _("With a guide"), _("On your own")
        jobs = column(
            row((group_title(guided), 1), size, options),
            (self._tiles(guided, is_guided=True), 1),
            4,
            group_title(alone),
            (self._tiles(alone, is_guided=False), 1),
            gap=8,
        )
        self.display(jobs)

    def _tiles(self, group: str, *, is_guided: bool) -> QLayout:
        last, tiles = self.state.preferences.table, row(gap=theme.GAP)
        for index, job in enumerate(_JOBS):
            if job.is_guided != is_guided:
                continue
            is_last_chosen = (job.routine, job.is_guided) == (last.routine, last.guided)
            tile = PictureTile(
                _(job.title),
                _picture(job, self.state.game, catalogue_in_use()),
                partial(self._take_on, job),
                key=number_key(index),
                blurb=_(job.blurb),
                is_next=is_last_chosen,
            )
            tile.setAccessibleName(labelled(group, tile.label))
            if is_last_chosen:
                tile.set_key(tile.key, "Enter")
            extend(tiles, (tile, 1))
        return tiles

    def _take_on(self, job: _Job) -> None:
        self.state.prefer(preferences.ROUTINE, job.routine)
        self.state.prefer(preferences.GUIDED, job.is_guided)
        self.start()

    def start(self, route: Route | None = None) -> None:
        state = self.state
        state.prefer(preferences.LAST_ROUTE, PageId.TABLE)
        self.play(table_run(state.game, new_id(), state.shuffler("table"), state.preferences.table))

    def after(self, run: Run) -> Sequence[Button]:
        return [
            Button(_("Back"), "Esc", self.open),
            Button(_("Deal again"), "Enter", self.start, Look.GOLD),
        ]
