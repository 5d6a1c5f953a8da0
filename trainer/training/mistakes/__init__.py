"""Known misunderstandings. Each is the way that someone who holds it would see the cards."""

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.mistakes import blackjack, house_pays, poker, qualifying, settling
from trainer.training.mistakes.belief import Mistake
from trainer.training.mistakes.exchanging import SLIPS
from trainer.training.mistakes.procedure import SLIP_TITLES
from trainer.training.mistakes.recalling import RECALLING_SLIPS

MISTAKES: dict[str, Mistake] = {
    mistake.id: mistake
    for module in (poker, blackjack, qualifying, settling, house_pays)
    for mistake in module.MISTAKES
}


def mistakes_in(game: Game) -> list[Mistake]:
    return [mistake for mistake in MISTAKES.values() if mistake.game in ("", game.rules.game)]


def mistake_title(mistake_id: str) -> str:
    if mistake_id in SLIP_TITLES:
        return _(SLIP_TITLES[mistake_id])
    known = MISTAKES.get(mistake_id) or (SLIPS | RECALLING_SLIPS).get(mistake_id)
    return _(known.title) if known else mistake_id
