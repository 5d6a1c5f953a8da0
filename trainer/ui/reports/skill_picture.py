"""An example of a skill, as a small picture."""

from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.stakes import ANTE, PLAY
from trainer.engine.tray import chip_worth
from trainer.training.model.scene import Illustration, chips_for
from trainer.training.skills.skill import Skill
from trainer.ui.felt.picture import paint_picture
from trainer.ui.felt.picture_tile import Drawing

_MOST_CHIPS = 15


def skill_picture(game: Game, skill: Skill) -> Illustration | Drawing:
    """Returns a picture of a skill, the same on every visit so that it can be recognised."""
    question = skill.deal(Random(skill.id))
    if question.table:
        return Illustration((None,) * HAND_SIZE, chips_for(game, game.rules.limits.low))
    if question.chips:
        step = len(question.chips) // _MOST_CHIPS + 1
        return Illustration((), tuple(chip_worth(game.rules, v) for v in question.chips[::step]))
    if question.notes:
        return Illustration((), chips_for(game, sum(question.notes))[:_MOST_CHIPS])
    if question.player and question.showing == HAND_SIZE and question.wager in ("", ANTE, PLAY):
        return partial(_two_hands, Illustration(question.player), Illustration(question.dealer))
    stake = question.stakes.on(question.wager) if question.wager else 0
    cards = question.player or question.dealer
    return Illustration(cards, chips_for(game, stake or game.rules.limits.low * (not cards))[:5])


def _two_hands(player: Illustration, dealer: Illustration, painter: QPainter, box: QRectF) -> None:
    """Paints two hands: side by side on a wide cloth, or the dealer's above on a tall one."""
    if box.width() > 1.9 * box.height():
        places = (0.03, 0.1, 0.45, 0.8), (0.52, 0.1, 0.45, 0.8)
    else:
        places = (0.06, 0.52, 0.88, 0.43), (0.06, 0.05, 0.88, 0.43)
    for hand, (left, top, width, height) in zip((player, dealer), places, strict=True):
        place = QRectF(
            box.left() + left * box.width(),
            box.top() + top * box.height(),
            width * box.width(),
            height * box.height(),
        )
        paint_picture(painter, place, hand)
