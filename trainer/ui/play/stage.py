"""The felt with the placard beside it, and a panel below: the frame that every hand is shown in."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.questions.scene import AnyScene, Scene
from trainer.ui.felt.felt import Cloth, Felt
from trainer.ui.felt.table_felt import TableFelt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Panel, Slot, column, row
from trainer.ui.play.placard import Placard


class Stage(QWidget):
    def __init__(
        self, game: Game, leave: tuple[str, Action], toggle_placard: Action | None
    ) -> None:
        """Without `toggle_placard` there is no placard at all."""
        super().__init__()
        self._cloth = Cloth()
        self.felt = Felt()
        self.table: TableFelt | None = None
        self._over_cloth = Slot()
        self._over_cloth.add_fixture(self.felt)
        self._cloth.setLayout(column(self._over_cloth))
        self.placard = Placard(game)
        self.below = Slot()
        self._panel = Panel(column(self.below))
        self.setLayout(
            column((row((self._cloth, 1), self.placard, gap=theme.GAP), 1), self._panel, gap=12)
        )
        leave_label, leave_action = leave
        self._leave = Button(leave_label, "Esc", leave_action, Look.ON_FELT, self._cloth)
        self._toggle = Button(_("Placard"), "H", toggle_placard, Look.ON_FELT, self._cloth)
        self._toggle.setVisible(toggle_placard is not None)
        self.placard.setVisible(False)
        self._cloth.resized.connect(self._place_corner_buttons)

    def show_scene(self, scene: AnyScene, *, motion: bool) -> None:
        if isinstance(scene, Scene):
            self.table = None
            self._over_cloth.put(None)
            self.felt.show()
            self.felt.show_scene(scene, motion=motion)
            return
        if self.table is None or not self.table.suits(scene):
            self.felt.hide()
            self.table = TableFelt(scene)
            self.table.spotlit.connect(self.placard.bring_into_view)
            self._over_cloth.put(self.table)
        self.table.show_scene(scene, motion=motion)

    def _place_corner_buttons(self) -> None:
        for button in (self._leave, self._toggle):
            button.resize(button.sizeHint())
        self._leave.move(6, 6)
        self._toggle.move(self._cloth.width() - self._toggle.width() - 6, 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # One height for question and verdict alike, so that the cards never jump.
        self._panel.setFixedHeight(min(max(146, self.height() * 22 // 100), 176))
