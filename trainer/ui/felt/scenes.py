"""Chooses the layout for each kind of scene."""

from trainer.training.model.scene import AnyScene, ChartScene, TableScene
from trainer.ui.felt.chart import lay_out_chart
from trainer.ui.felt.close_up import lay_out_close_up
from trainer.ui.felt.layout import Handling, Layout
from trainer.ui.felt.players_seat import lay_out_players_seat
from trainer.ui.felt.whole_table import lay_out_table


def lay_out(
    scene: AnyScene, handling: Handling, width: int, height: int, headroom: int = 0
) -> Layout:
    """Lays out any scene. `headroom` is the height kept clear in the top corners."""
    if isinstance(scene, TableScene):
        return lay_out_table(scene, handling, width, height)
    if isinstance(scene, ChartScene):
        return lay_out_chart(scene, handling, width, height, headroom)
    if scene.is_players_view:
        return lay_out_players_seat(scene, handling, width, height, headroom)
    return lay_out_close_up(scene, handling, width, height, headroom)
