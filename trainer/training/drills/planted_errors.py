"""Errors for another dealer to have made."""

from collections.abc import Callable
from random import Random

from trainer.engine.game import Game
from trainer.engine.stakes import ANTE, PLAY, open_wagers
from trainer.training.games.mistakes import mistakes_in
from trainer.training.model.question import Question
from trainer.training.skills.mistakes.belief import TRUTH, Belief

# These fit almost any winning wager, and would crowd out the rest.
_EVER_PRESENT = ("stake-included", "neighbouring-line")
_EVER_PRESENT_WEIGHT = 0.25


def seat_nets(belief: Belief, game: Game, question: Question) -> dict[str, int]:
    wagers = open_wagers(game, question.stakes)
    return belief.nets(game, question, wagers)


def differing(nets: dict[str, int], other: dict[str, int]) -> list[str]:
    return [wager for wager in nets if nets[wager] != other[wager]]


def plant_error(
    game: Game, seat: Question, rng: Random, wanted: Callable[[str], bool] = lambda wager: True
) -> dict[str, int] | None:
    """The seat as a dealer with some real misunderstanding would settle it, if one would err."""
    truth, errors, weights = seat_nets(TRUTH, game, seat), [], []
    for mistake in mistakes_in(game):
        nets = seat_nets(rng.choice(mistake.beliefs), game, seat)
        wrong = [w for w in differing(nets, truth) if wanted(w)]
        if wrong:
            wager = rng.choice(wrong)
            # Misreading the showdown spoils the Ante and Play together; anything else, one wager.
            together = wager in (ANTE, PLAY) and mistake.id not in _EVER_PRESENT
            spoilt = [w for w in wrong if w == wager or (together and w in (ANTE, PLAY))]
            errors.append(truth | {each: nets[each] for each in spoilt})
            weights.append(_EVER_PRESENT_WEIGHT if mistake.id in _EVER_PRESENT else 1)
    return rng.choices(errors, weights)[0] if errors else None
