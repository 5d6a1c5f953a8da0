"""The cards and chips that stand for each drill."""

from trainer.engine.cards import Cards, parse_cards
from trainer.engine.chips import Chips
from trainer.engine.game import Game
from trainer.engine.tray import tray
from trainer.training.questions.illustration import Illustration

_FACE_DOWN = (None, None, None)


def picture_of(drill_id: str, game: Game) -> Illustration:
    """In the house's own chips."""
    chips, is_poker = tray(game.rules).chips, game.rules.game == "poker"
    usual = max(0, sum(chip.value <= game.rules.limits.low for chip in chips) - 1)

    def stacks(*counts: int) -> Chips:
        """From the chip that most bets are made in, upwards."""
        colours = (chips[min(usual + step, len(chips) - 1)] for step in range(len(counts)))
        return tuple(
            chip for chip, count in zip(colours, counts, strict=True) for _each in range(count)
        )

    def hand(poker: str, blackjack: str) -> Cards:
        return parse_cards(poker if is_poker else blackjack)

    pictures = {
        "read": Illustration(hand("As Ks Qs", "As 6h 4c")),
        "build": Illustration(hand("Kd 9s 5h", "Kd 9s 5h")),
        "qualify": Illustration(hand("Qd 7c 2h", "Td 5c 2h")),
        "showdown": Illustration((*hand("9s 9h 4d", "Ts 7h 3d"), *_FACE_DOWN)),
        "chips": Illustration(chips=stacks(10, 4)),
        "pay-table": Illustration(hand("8s 8h 8d", "Ah Ks Qd")),
        "payout": Illustration(hand("4c 5d 6h", "9c 8d 4h"), stacks(3)),
        "check": Illustration(hand("Jh Jc 3s", "Jh Qc 3s"), stacks(2, 2)),
        "cash": Illustration(chips=stacks(15, 0, 1)),
        "colour-up": Illustration(chips=stacks(5, 3, 2)),
        "play-fold": Illustration(hand("Qh 6s 4d", "9h 5s 2d"), stacks(1)),
    }
    return pictures.get(drill_id, Illustration(_FACE_DOWN))
