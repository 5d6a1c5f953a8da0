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


_TITLES = SLIP_TITLES | {
    known.id: known.title for kind in (MISTAKES, SLIPS, RECALLING_SLIPS) for known in kind.values()
}


def mistake_title(mistake_id: str) -> str:
    return _(_TITLES[mistake_id]) if mistake_id in _TITLES else mistake_id
