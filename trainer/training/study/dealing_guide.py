"""How a round is dealt and settled under a house's rules, to be read."""

from collections.abc import Iterator

from trainer.engine.bets import SIDE_BETS
from trainer.engine.chips import cut_size, rack
from trainer.engine.game import Game, Outcome, Result, Standing
from trainer.engine.money import UNIT
from trainer.engine.rules.house import BetRules
from trainer.engine.words import listed
from trainer.training.study.passages import Passage, house_passage
from trainer.training.study.placard import bet_notes

_HIGHEST_STANDARD_CHIP = 500 * UNIT
_ACTIONS = {Outcome.WIN: "Pay 1 to 1", Outcome.PUSH: "Push", Outcome.LOSE: "Take"}
_STANDINGS = {
    Standing.DEALER_MISSES: "You do not qualify",
    Standing.PLAYER_HIGHER: "You qualify, and the player is higher",
    Standing.TIE: "You qualify, and the hands tie",
    Standing.DEALER_HIGHER: "You qualify, and you are higher",
}


def dealing_guide(game: Game) -> list[Passage]:
    return [house_passage(game), _round(game), _settling(game), _chips(game), _trouble(game)]


def _round(game: Game) -> Passage:
    folds = "Seats play or fold. Take each folded Ante, and any side bet that a fold loses."
    call = "your cards, call your hand, and say whether it qualifies."
    steps = [
        'Check the bets, call "no more bets", and deal from your left, yourself last.',
        *([f"Look at {call}", folds] if game.redeals else [folds, f"Turn {call}"]),
        "Settle from your right to your left, finishing each seat before the next.",
    ]
    numbered = tuple(f"{number}. {step}" for number, step in enumerate(steps, 1))
    manual = "This is common practice. Your house's own manual comes first."
    return Passage("A round", (*numbered, manual))


def _actions(result: Result) -> tuple[str, str]:
    return ("Return", "None yet") if result.void else (_ACTIONS[result.ante], _ACTIONS[result.play])


def _showdowns(game: Game) -> Iterator[tuple[str, str, str]]:
    """Where the best hand has a rule of its own, that comes first."""
    hands = sorted((shape.hand for shape in game.shapes()), key=lambda hand: hand.strength)
    plain, best = hands[0], hands[-1]
    yours = {Standing.DEALER_MISSES: "you do not qualify", Standing.TIE: "so do you"}
    for standing, words in yours.items():
        if (result := game.result(best, standing)) != game.result(plain, standing):
            yield f"The player has {game.name(best)}, and {words}", *_actions(result)
    for standing, words in _STANDINGS.items():
        yield words, *_actions(game.result(plain, standing))


def _side_bet(game: Game, terms: BetRules) -> str:
    bet = SIDE_BETS[terms.id]
    looks = f"The {bet.title} looks at {bet.looks_at}, not at who won."
    return " ".join((looks, *bet_notes(game.rules, terms)))


def _settling(game: Game) -> Passage:
    sides = (_side_bet(game, terms) for terms in game.rules.bets)
    paying = "A winning stake stays where it is, and the pay goes beside it."
    rows = (("The player folds", _ACTIONS[Outcome.LOSE], "None"), *_showdowns(game))
    return Passage(
        "Settling a seat", (paying, *sides), ("The first line that fits", "Ante", "Play"), rows
    )


def _chips(game: Game) -> Passage:
    stocked = [value for value in rack(game.rules) if value <= _HIGHEST_STANDARD_CHIP]
    cuts = (
        f"Cut {listed(map(game.rules.money, chips))} chips in {word}."
        for size, word in ((5, "fives"), (4, "fours"))
        if (chips := [value for value in stocked if cut_size(value) == size])
    )
    return Passage("Chips", (" ".join(("A mixed bet has its highest chip at the bottom.", *cuts)),))


def _trouble(game: Game) -> Passage:
    twice = ("The same card showing twice: call the floor before you settle that hand.",)
    return Passage(
        "When something is wrong",
        (
            "A bet outside the limits: have it corrected before you deal. "
            "Once accepted, it is settled in full.",
            "A Play of the wrong amount: have it corrected before you turn your cards.",
            "Two or four cards in a hand: call the floor. That hand is void, "
            "or the whole round if it is yours.",
            *twice * (game.decks == 1),
            "A player's card exposed in the deal: play goes on, though houses differ.",
        ),
    )
