"""The kinds of showdown that every game has."""

from random import Random

from trainer.engine.game import Game, Hand, Standing
from trainer.engine.words import capitalised
from trainer.training.dealing.hands import find_showdown
from trainer.training.skills.topic import Duel
from trainer.training.skills.topics import topics_of


def plain_duels(game: Game) -> tuple[Duel, ...]:
    """One for each standing."""
    compared = "When the dealer qualifies, the higher hand wins both the Ante and the Play."
    sample = game.shapes()[0].hand
    tie = (
        "The player wins ties here." if game.result(sample, Standing.TIE).play else "A tie pushes."
    )
    missed = f"Check the dealer's hand first. If it does not qualify, {game.explain_miss()}."
    return (
        Duel(
            "player-higher",
            "The player is higher",
            compared,
            Standing.PLAYER_HIGHER,
            game.qualifies,
        ),
        Duel("dealer-higher", "The dealer is higher", compared, Standing.DEALER_HIGHER),
        Duel("miss", "The dealer does not qualify", missed, Standing.DEALER_MISSES),
        Duel(
            "tie",
            "A tie",
            f"Hands of equal rank tie, whatever their suits. {tie}",
            Standing.TIE,
            game.qualifies,
        ),
    )


def duels(game: Game) -> tuple[Duel, ...]:
    higher_but_missing = Duel(
        "miss-higher",
        "The dealer is higher, but does not qualify",
        f"The hands are not compared. {capitalised(game.explain_miss())}.",
        Standing.DEALER_MISSES,
        lambda hand: not game.qualifies(hand),
        lambda player, dealer: dealer.strength > player.strength,
    )
    own = (duel for duel in topics_of(game).duels if duel.applies(game))
    return (*plain_duels(game), higher_but_missing, *own)


def duel_of(game: Game, among: tuple[Duel, ...], player: Hand, dealer: Hand) -> Duel:
    return next(duel for duel in reversed(among) if duel.fits(game, player, dealer))


def sample_player(game: Game, duel: Duel) -> Hand:
    """A hand that the duel can give the player. All of them are settled alike."""
    fitting = (shape.hand for shape in game.shapes() if duel.player(shape.hand))
    return next(hand for hand in fitting if not _has_own_rule(game, duel, hand))


def _has_own_rule(game: Game, duel: Duel, hand: Hand) -> bool:
    """Whether a more particular duel settles this hand differently."""
    return not duel.own_pay_rule and any(
        other.own_pay_rule and other.standing is duel.standing and other.player(hand)
        for other in topics_of(game).duels
    )


def deal_duel(game: Game, duel: Duel, rng: Random) -> tuple[Hand, Hand]:
    found = find_showdown(
        game,
        rng,
        lambda hand: duel.player(hand) and not _has_own_rule(game, duel, hand),
        lambda player, dealer: duel.fits(game, player, dealer),
    )
    assert found is not None, duel.id
    return found
