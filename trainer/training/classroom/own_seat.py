"""A seat whose cards and bets the instructor has chosen."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from trainer.engine.cards import Cards
from trainer.engine.errors import InputError
from trainer.engine.explaining import bet_title, wager_title
from trainer.engine.game import Game
from trainer.engine.settlement import settle
from trainer.engine.stake_checks import check_bets, check_play
from trainer.engine.stakes import Stakes, is_collected
from trainer.engine.tray import tray
from trainer.language import _
from trainer.training.drills.payout import Payout
from trainer.training.model.question import Question


def check_stakes(game: Game, stakes: Stakes) -> None:
    """Raises `InputError` if the stakes are not allowed, naming each bet as the felt does."""
    rules = game.rules
    try:
        check_bets(game, stakes)
        check_play(game, stakes)
    except InputError as error:
        titles = {terms.id: bet_title(terms) for terms in rules.bets}
        raise InputError(
            re.sub(r"\w+", lambda word: titles.get(word[0], word[0]), str(error))
        ) from error
    for wager in stakes.wagers:
        stake = stakes.on(wager)
        in_chips = sum(chip.value * count for chip, count in tray(rules).fewest(stake))
        if in_chips != stake and not is_collected(game, wager):
            problem = _("the chips at this table cannot make {amount} for the {bet}")
            raise InputError(
                problem.format(amount=rules.money(stake), bet=wager_title(rules, wager))
            )


def own_seat(game: Game, hands: Sequence[Cards], stakes: Stakes) -> Question:
    """Returns a question on `hands`: the player's, the dealer's, then any other seat's.

    Raises `InputError` if the cards or the stakes are not allowed.
    """
    player, dealer, *seats = hands
    others = tuple(cards for cards in seats if cards)
    check_stakes(game, stakes)
    if settle(game, player, dealer, stakes, others).void:  # nobody gets to play or fold
        stakes = replace(stakes, play=0)
    return Question(Payout.id, player, dealer, len(dealer), stakes, others=others)
