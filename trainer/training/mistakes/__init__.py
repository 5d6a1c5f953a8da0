"""Known misunderstandings. Each is the way that someone who holds it would see the cards."""

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.mistakes import (
    blackjack,
    exchanging,
    house_pays,
    poker,
    procedure,
    qualifying,
    recalling,
    settling,
)
from trainer.training.mistakes.belief import Mistake
from trainer.training.mistakes.slip import Slip

MISTAKES: dict[str, Mistake] = {
    mistake.id: mistake
    for module in (poker, blackjack, qualifying, settling, house_pays)
    for mistake in module.MISTAKES
}
SLIPS: dict[str, Slip] = {
    slip.id: slip for module in (exchanging, recalling, procedure) for slip in module.SLIPS
}


def mistakes_in(game: Game) -> list[Mistake]:
    return [mistake for mistake in MISTAKES.values() if mistake.game in ("", game.rules.game)]


def mistake_title(mistake_id: str) -> str:
    known = MISTAKES.get(mistake_id) or SLIPS.get(mistake_id)
    return _(known.title) if known else mistake_id
