"""What a game must list to be taught. Titles and lessons here are marked with `N_`."""

from collections.abc import Callable

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing

WHO_WINS = ("dealer.qualifies", "showdown.compare")


class HandTopic(Struct, frozen=True):
    id: str
    title: str
    lesson: str
    fits: Callable[[Hand], bool]
    trap: bool = False
    kind: str = ""  # what all its hands are called, if that is one thing


class DealerTopic(Struct, frozen=True):
    """A kind of dealer's hand, for deciding whether it qualifies."""

    id: str
    title: str
    lesson: str  # may hold {qualifier}
    qualifies: bool
    fits: Callable[[Game, Hand], bool]
    whatever_the_qualifier: bool = False


def any_hand(hand: Hand) -> bool:
    return True


class ShowdownTopic(Struct, frozen=True):
    """A kind of showdown."""

    id: str
    title: str
    lesson: str  # may hold {qualifier}
    standing: Standing
    player: Callable[[Hand], bool] = any_hand
    against: Callable[[Hand, Hand], bool] = lambda player, dealer: True
    applies: Callable[[Game], bool] = lambda game: True
    decided_by: tuple[str, ...] = ()  # the keys of the rule file that say who wins it
    own_pay_rule: bool = False  # the Ante and Play are settled unlike other hands that stand so
    as_an_exception: str = ""  # with its own pay rule: a warning for the lesson on those others
    advice: str = ""  # ends the lesson, unless that is about one wager

    def fits(self, game: Game, player: Hand, dealer: Hand) -> bool:
        stands = game.standing(player, dealer) is self.standing
        return stands and self.player(player) and self.against(player, dealer)


def either_way(
    topic_id: str,
    titles: tuple[str, str],
    lesson: str,
    hands: tuple[Callable[[Hand], bool], Callable[[Hand], bool]],
    beats: Callable[[Hand, Hand], bool] = lambda high, low: True,
    applies: Callable[[Game], bool] = lambda game: True,
    decided_by: tuple[str, ...] = (),
) -> tuple[ShowdownTopic, ShowdownTopic]:
    """Returns a topic that the player wins and its twin for the dealer. `hands` is (high, low)."""
    high, low = hands
    return (
        ShowdownTopic(
            f"{topic_id}-player",
            titles[0],
            lesson,
            Standing.PLAYER_HIGHER,
            high,
            lambda player, dealer: low(dealer) and beats(player, dealer),
            applies,
            decided_by,
        ),
        ShowdownTopic(
            f"{topic_id}-dealer",
            titles[1],
            lesson,
            Standing.DEALER_HIGHER,
            low,
            lambda player, dealer: high(dealer) and beats(dealer, player),
            applies,
            decided_by,
        ),
    )


class Topics(Struct, frozen=True):
    """A game's topics, each list from plain to particular, so the last that fits says most."""

    hands: tuple[HandTopic, ...]
    dealers: tuple[DealerTopic, ...]
    showdowns: tuple[ShowdownTopic, ...]
