"""The card at the top of Today: what comes next, and the one button that starts it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.course.activities import Lesson
from trainer.training.course.pictures import activity_picture
from trainer.training.course.plan import PlanItem
from trainer.training.course.wording import activity_blurb, activity_title, unit_title
from trainer.training.model.scene import Illustration
from trainer.ui.features.today.wording import minutes_text
from trainer.ui.felt.picture import Picture
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.painting import painting
from trainer.ui.kit.text import Fitted, Line


class NextUp(QWidget):
    def __init__(
        self, kicker: str, title: str, blurb: str, picture: Illustration, *buttons: Button
    ) -> None:
        super().__init__()
        title_line = Line(title, theme.DISPLAY - 2, "on_felt", bold=True)
        blurb_lines = Fitted(theme.HEADING - 1, "on_felt")
        blurb_lines.setText(blurb)
        kicker_line = Line(kicker.upper(), theme.SMALL, "felt_gold", bold=True)
        words = column(kicker_line, title_line, (blurb_lines, 1), row(*buttons, STRETCH), gap=6)
        whole = row((words, 8), (Picture(picture, fanned=True), 5), gap=12)
        whole.setContentsMargins(24, 14, 16, 14)
        self.setLayout(whole)

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = QLinearGradient(0, 0, self.width(), 0)
        cloth.setColorAt(0, theme.colour("felt_edge"))
        cloth.setColorAt(1, theme.colour("felt"))
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(cloth)
            painter.drawRoundedRect(QRectF(self.rect()), theme.RADIUS, theme.RADIUS)


def offer(game: Game, item: PlanItem, *buttons: Button) -> NextUp:
    activity = item.activity
    time = minutes_text(item.seconds)
    if isinstance(activity, Lesson):
        kicker = _("{unit}  ·  {time}").format(unit=unit_title(game, activity.unit), time=time)
    else:
        kicker = _("Next  ·  {time}").format(time=time)
    return NextUp(
        kicker,
        activity_title(game, activity),
        activity_blurb(game, activity),
        activity_picture(game, activity),
        *buttons,
    )
