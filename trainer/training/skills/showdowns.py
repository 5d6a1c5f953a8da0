"""The kinds of showdown that every game has."""

from random import Random

from trainer.engine.game import Game, Hand, Standing
from trainer.engine.words import capitalised
from trainer.training.dealing.hands import find_showdown
from trainer.training.skills.topic import ShowdownTopic
from trainer.training.skills.topics import topics_of


def plain_showdowns(game: Game) -> tuple[ShowdownTopic, ...]:
    """One for each standing."""
    compared = "When the dealer qualifies, the higher hand wins both the Ante and the Play."
    sample = game.shapes()[0].hand
    tie = (
        "The player wins ties here." if game.result(sample, Standing.TIE).play else "A tie pushes."
    )
    missed = f"Check the dealer's hand first. If it does not qualify, {game.explain_miss()}."
    return (
        ShowdownTopic(
            "player-higher",
            "The player is higher",
            compared,
            Standing.PLAYER_HIGHER,
            game.qualifies,
        ),
        ShowdownTopic("dealer-higher", "The dealer is higher", compared, Standing.DEALER_HIGHER),
        ShowdownTopic("miss", "The dealer does not qualify", missed, Standing.DEALER_MISSES),
        ShowdownTopic(
            "tie",
            "A tie",
            f"Hands of equal rank tie, whatever their suits. {tie}",
            Standing.TIE,
            game.qualifies,
        ),
    )


def showdown_topics(game: Game) -> tuple[ShowdownTopic, ...]:
    higher_but_missing = ShowdownTopic(
        "miss-higher",
        "The dealer is higher, but does not qualify",
        f"The hands are not compared. {capitalised(game.explain_miss())}.",
        Standing.DEALER_MISSES,
        lambda hand: not game.qualifies(hand),
        lambda player, dealer: dealer.strength > player.strength,
    )
    own = (topic for topic in topics_of(game).showdown_topics if topic.applies(game))
    return (*plain_showdowns(game), higher_but_missing, *own)


def showdown_topic_of(
    game: Game, among: tuple[ShowdownTopic, ...], player: Hand, dealer: Hand
) -> ShowdownTopic:
    return next(topic for topic in reversed(among) if topic.fits(game, player, dealer))


def sample_player(game: Game, topic: ShowdownTopic) -> Hand:
    """A hand that the duel can give the player. All of them are settled alike."""
    fitting = (shape.hand for shape in game.shapes() if topic.player(shape.hand))
    return next(hand for hand in fitting if not _has_own_rule(game, topic, hand))


def _has_own_rule(game: Game, topic: ShowdownTopic, hand: Hand) -> bool:
    """Whether a more particular duel settles this hand differently."""
    return not topic.own_pay_rule and any(
        other.own_pay_rule and other.standing is topic.standing and other.player(hand)
        for other in topics_of(game).showdown_topics
    )


def deal_showdown(game: Game, topic: ShowdownTopic, rng: Random) -> tuple[Hand, Hand]:
    found = find_showdown(
        game,
        rng,
        lambda hand: topic.player(hand) and not _has_own_rule(game, topic, hand),
        lambda player, dealer: topic.fits(game, player, dealer),
    )
    assert found is not None, topic.id
    return found
