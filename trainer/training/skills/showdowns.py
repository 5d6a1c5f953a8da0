"""The kinds of showdown that every game has."""

from random import Random

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, Standing
from trainer.engine.outcomes import BOTH_WIN
from trainer.engine.words import sentences
from trainer.language import N_, _
from trainer.training.dealing.hands import find_showdown
from trainer.training.skills.topic import WHO_WINS, ShowdownTopic
from trainer.training.skills.topics import topics_of

_QUALIFIER = ("dealer.qualifies",)
_COMPARED = N_("When the dealer qualifies, the higher hand wins both the Ante and the Play.")


def plain_showdowns(game: Game) -> tuple[ShowdownTopic, ...]:
    """One for each standing."""
    if game.result(game.shapes()[0].hand, Standing.TIE) == BOTH_WIN:
        tie = N_("Hands of equal rank tie, whatever their suits. The player wins ties here.")
    else:
        tie = N_("Hands of equal rank tie, whatever their suits. A tie pushes.")
    return (
        ShowdownTopic(
            "player-higher",
            N_("The player is higher"),
            _COMPARED,
            Standing.PLAYER_HIGHER,
            game.qualifies,
            decided_by=WHO_WINS,
        ),
        ShowdownTopic(
            "dealer-higher",
            N_("The dealer is higher"),
            _COMPARED,
            Standing.DEALER_HIGHER,
            decided_by=WHO_WINS,
        ),
        ShowdownTopic(
            "miss",
            N_("The dealer does not qualify"),
            N_("Check the dealer's hand first."),
            Standing.DEALER_MISSES,
            decided_by=_QUALIFIER,
        ),
        ShowdownTopic(
            "tie",
            N_("A tie"),
            tie,
            Standing.TIE,
            game.qualifies,
            decided_by=(*WHO_WINS, "showdown.ties"),
        ),
    )


def showdown_lesson(game: Game, topic: ShowdownTopic) -> str:
    if not topic.standing.is_a_miss:
        return _(topic.lesson)
    player = sample_player(game, topic) if topic.own_pay_rule else None
    return sentences(_(topic.lesson), words_for(game).explain_miss(player))


def showdown_facts(game: Game, topic: ShowdownTopic) -> tuple[object, ...]:
    return game.rules.game, *game.option_values(*topic.decided_by)


def miss_against_a_lower_hand(game: Game) -> ShowdownTopic:
    compared = game.compares_after_a_miss
    return ShowdownTopic(
        "miss-higher",
        N_("The dealer is higher, but does not qualify"),
        N_("A dealer who does not qualify never wins.")
        if compared
        else N_("The hands are not compared."),
        Standing.MISSES_BUT_NOT_LOWER if compared else Standing.DEALER_MISSES,
        lambda hand: not game.qualifies(hand),
        lambda player, dealer: compared or dealer.strength > player.strength,
        decided_by=_QUALIFIER,
    )


def showdown_topics(game: Game) -> tuple[ShowdownTopic, ...]:
    own = (topic for topic in topics_of(game).showdowns if topic.applies(game))
    return (*plain_showdowns(game), miss_against_a_lower_hand(game), *own)


def showdown_topic_of(
    game: Game, among: tuple[ShowdownTopic, ...], player: Hand, dealer: Hand
) -> ShowdownTopic:
    return next(topic for topic in reversed(among) if topic.fits(game, player, dealer))


def sample_player(game: Game, topic: ShowdownTopic) -> Hand:
    """A hand that the topic can give the player. All of them are settled alike."""
    fitting = (shape.hand for shape in game.shapes() if topic.player(shape.hand))
    return next(hand for hand in fitting if not _has_own_rule(game, topic, hand))


def _has_own_rule(game: Game, topic: ShowdownTopic, hand: Hand) -> bool:
    """Whether a more particular topic settles this hand differently."""
    return not topic.own_pay_rule and any(
        other.own_pay_rule and other.standing is topic.standing and other.player(hand)
        for other in topics_of(game).showdowns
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
