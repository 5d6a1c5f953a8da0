"""Known misunderstandings. Each is the way that someone who holds it would see the cards."""

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.games.beliefs import house_pays, qualifying, settling
from trainer.training.games.blackjack import mistakes as blackjack
from trainer.training.games.poker import mistakes as poker
from trainer.training.skills.mistakes import exchanging, procedure, recalling
from trainer.training.skills.mistakes.belief import Mistake
from trainer.training.skills.mistakes.slip import Slip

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
