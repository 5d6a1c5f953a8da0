"""What a tab of results shows while the class is empty."""

from PySide6.QtWidgets import QWidget

from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.questions.illustration import Illustration
from trainer.training.questions.scene import chips_for
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.set_work_parts import nothing_set
from trainer.ui.kit.buttons import Button, Look


def nobody_yet(context: ClassContext, purpose: str) -> QWidget:
    game = context.game
    words = sentences(purpose, _("Import a roster, or the trainees' progress files."))
    start = Button(_("Import files"), "Enter", context.page.wants_files.emit, Look.GOLD)
    picture = Illustration((None, None, None), chips_for(game, game.rules.limits.low))
    return nothing_set(_("No trainees yet"), words, picture, start)
