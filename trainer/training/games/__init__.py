"""All that differs in teaching one game or the other."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Shape
from trainer.training.games.blackjack.teaching import BlackjackTeaching
from trainer.training.games.poker.teaching import PokerTeaching
from trainer.training.games.teaching import Teaching
from trainer.training.skills.dealing.hands import hands_from, shuffled_cards
from trainer.training.skills.topic import HandTopic, Topics

TEACHING: dict[str, Teaching] = {"blackjack": BlackjackTeaching(), "poker": PokerTeaching()}


def teaching_for(game: Game) -> Teaching:
    return TEACHING[game.rules.game]


def topics_of(game: Game) -> Topics:
    return teaching_for(game).topics


def hand_topic(game: Game, hand: Hand) -> HandTopic:
    return next(topic for topic in reversed(topics_of(game).hands) if topic.fits(hand))


@lru_cache(maxsize=100)
def _shapes_of(game: Game, topic: HandTopic) -> list[Shape]:
    fitting = (shape for shape in game.shapes() if topic.fits(shape.hand))
    return [shape for shape in fitting if hand_topic(game, shape.hand) is topic]


def deal_topic(game: Game, topic: HandTopic, rng: Random, taken: Sequence[Card] = ()) -> Cards:
    """Deals a hand of this topic, or any cards at all if `taken` leaves none that fit."""
    hand = next(hands_from(game, rng, _shapes_of(game, topic), taken), None)
    return hand.cards if hand else shuffled_cards(game, rng, taken)
