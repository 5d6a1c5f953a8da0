"""The cards and chips that stand for each drill."""

from trainer.engine.cards import parse_cards
from trainer.engine.chips import Chips
from trainer.engine.game import Game
from trainer.engine.tray import tray
from trainer.training.games import teaching_for
from trainer.training.model.scene import Illustration

_FACE_DOWN = (None, None, None)


def picture_of(drill_id: str, game: Game) -> Illustration:
    """Returns the picture that stands for a drill, in the house's own chips."""
    chips = tray(game.rules).chips
    usual = max(0, sum(chip.value <= game.rules.limits.low for chip in chips) - 1)

    def stacks(*counts: int) -> Chips:
        """Returns so many chips of each colour, upwards from the one most bets are made in."""
        colours = (chips[min(usual + step, len(chips) - 1)] for step in range(len(counts)))
        return tuple(
            chip for chip, count in zip(colours, counts, strict=True) for _each in range(count)
        )

    piles = {
        "chips": stacks(10, 4),
        "payout": stacks(3),
        "check": stacks(2, 2),
        "cash": stacks(15, 0, 1),
        "colour-up": stacks(5, 3, 2),
        "play-fold": stacks(1),
    }
    hand = parse_cards(teaching_for(game).drill_cards.get(drill_id, ""))
    if drill_id == "showdown" or not (hand or drill_id in piles):
        return Illustration((*hand, *_FACE_DOWN))
    return Illustration(hand, piles.get(drill_id, ()))
