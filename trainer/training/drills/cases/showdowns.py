"""The kinds of showdown that every game has."""

from functools import lru_cache
from random import Random

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, Shape, Standing
from trainer.engine.outcomes import BOTH_WIN, Result
from trainer.engine.words import sentences
from trainer.language import N_, _
from trainer.training.games import topics_of
from trainer.training.skills.dealing.hands import dealer_shapes, find_hand, hands_from, shapes_where
from trainer.training.skills.topic import WHO_WINS, ShowdownTopic

_QUALIFIER = ("dealer.qualifies",)
_QUALIFYING_FIRST = N_("Always check whether the dealer qualifies before you compare the hands.")


def plain_showdowns(game: Game) -> tuple[ShowdownTopic, ...]:
    """Returns four topics: the player is higher, the dealer is, the dealer misses, and a tie."""
    if game.result(game.shapes()[0].hand, Standing.TIE) == BOTH_WIN:
        tie = N_("Two hands of the same value tie, and at this table the player wins a tie.")
    else:
        tie = N_("Two hands of the same value tie, and nobody wins: this is called a push.")
    if game.compares_after_a_miss:
        miss = N_(
            "A dealer with less than {qualifier} does not qualify, and cannot win. At this "
            "table the hands are still compared, and in this case the player's is higher."
        )
    else:
        miss = N_("A dealer with less than {qualifier} does not qualify, and cannot win.")
    return (
        ShowdownTopic(
            "player-higher",
            N_("The player is higher"),
            N_("The player wins when the dealer qualifies and the player's hand is higher."),
            Standing.PLAYER_HIGHER,
            game.qualifies,
            decided_by=WHO_WINS,
            advice=_QUALIFYING_FIRST,
        ),
        ShowdownTopic(
            "dealer-higher",
            N_("The dealer is higher"),
            N_("The dealer wins with a hand that qualifies and is higher than the player's."),
            Standing.DEALER_HIGHER,
            decided_by=WHO_WINS,
            advice=_QUALIFYING_FIRST,
        ),
        ShowdownTopic(
            "miss",
            N_("The dealer does not qualify"),
            miss,
            Standing.DEALER_MISSES,
            decided_by=_QUALIFIER,
            advice=_QUALIFYING_FIRST,
        ),
        ShowdownTopic(
            "tie",
            N_("A tie"),
            tie,
            Standing.TIE,
            game.qualifies,
            decided_by=(*WHO_WINS, "showdown.ties"),
            advice=N_("One suit is never higher than another."),
        ),
    )


def showdown_lesson(game: Game, topic: ShowdownTopic, ending: str = "") -> str:
    """Returns a topic's lesson. An `ending`, on what happens to one wager, replaces its advice."""
    lesson = _(topic.lesson).format(qualifier=words_for(game).qualifier)
    advice = _(topic.advice) if topic.advice else ""
    return sentences(lesson, ending or advice, *_exceptions(game, topic))


def _exceptions(game: Game, topic: ShowdownTopic) -> list[str]:
    def result(of: ShowdownTopic) -> Result:
        return game.result(sample_player(game, of), of.standing)

    if not topic.advice:  # only the plain showdowns are taught as a rule for every hand
        return []
    return [
        _(other.as_an_exception)
        for other in topics_of(game).showdowns
        if other.own_pay_rule
        and other.standing is topic.standing
        and result(other) != result(topic)
    ]


def showdown_facts(game: Game, topic: ShowdownTopic) -> tuple[object, ...]:
    return game.rules.game, *game.option_values(*topic.decided_by)


def miss_against_a_lower_hand(game: Game) -> ShowdownTopic:
    compared = game.compares_after_a_miss
    return ShowdownTopic(
        "miss-higher",
        N_("The dealer is higher, but does not qualify"),
        N_(
            "A dealer with less than {qualifier} never wins, even with the higher hand. "
            "At this table, the player does not win either unless their hand is higher."
        )
        if compared
        else N_(
            "A dealer with less than {qualifier} never wins, even with the higher hand. "
            "The dealer does not qualify, so do not compare the hands."
        ),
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


@lru_cache(maxsize=256)
def sample_player(game: Game, topic: ShowdownTopic) -> Hand:
    """Returns a hand that the topic can give the player. All of them are settled alike."""
    fitting = (shape.hand for shape in game.shapes() if topic.player(shape.hand))
    return next(hand for hand in fitting if not _has_own_rule(game, topic, hand))


def _has_own_rule(game: Game, topic: ShowdownTopic, hand: Hand) -> bool:
    """Says whether a more particular topic settles this hand differently."""
    return not topic.own_pay_rule and any(
        other.own_pay_rule and other.standing is topic.standing and other.player(hand)
        for other in topics_of(game).showdowns
    )


@lru_cache(maxsize=100)
def _player_shapes(game: Game, topic: ShowdownTopic) -> list[Shape]:
    return shapes_where(
        game, lambda hand: topic.player(hand) and not _has_own_rule(game, topic, hand)
    )


def deal_showdown(game: Game, topic: ShowdownTopic, rng: Random) -> tuple[Hand, Hand]:
    for player in hands_from(game, rng, _player_shapes(game, topic)):
        standing_so = dealer_shapes(game, player, topic.standing)
        fitting = [shape for shape in standing_so if topic.against(player, shape.hand)]
        if dealer := find_hand(game, rng, fitting, player.cards):
            return player, dealer
    raise AssertionError(topic.id)
