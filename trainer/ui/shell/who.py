"""Asks who is practising, on a computer that several people share."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.language import _
from trainer.storage.people.trainees import Trainee
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column, holding, row
from trainer.ui.kit.text import Text

_ACROSS = 4


def who_is_practising(
    trainees: Sequence[Trainee], choose: Callable[[Trainee], object], someone_new: Action
) -> QWidget:
    grid = QGridLayout()
    for index, trainee in enumerate(trainees):
        key = number_key(index)
        grid.addWidget(Button(trainee.name, key, partial(choose, trainee)), *divmod(index, _ACROSS))
    for across in range(_ACROSS):
        grid.setColumnStretch(across, 1)
    title = row(
        Text(_("Who is practising?"), theme.DISPLAY, bold=True),
        STRETCH,
        Button(_("Someone new"), "N", someone_new, Look.GOLD),
    )
    return holding(column(title, (Scroller(column(grid, STRETCH)), 1), gap=24, margin=48))
