"""Figures of single hands and of showdowns. What the cards are worth comes from the engine."""

from fractions import Fraction
from functools import partial

from trainer.engine.cards import parse_cards
from trainer.engine.figures import number_text
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, compare
from trainer.engine.outcomes import Outcome
from trainer.engine.table_words import with_meaning
from trainer.engine.words import percent
from trainer.language import _
from trainer.training.model.figures import Figure, hand_group


def one_in(chance: Fraction) -> str:
    if chance > Fraction(1, 3):
        return _("About {share} of hands.").format(share=percent(chance))
    return _("About 1 hand in {count}.").format(count=number_text(round(1 / chance)))


def hand_of(game: Game, cards: str) -> Hand:
    return game.hand(parse_cards(cards))


def explained_hands(game: Game, examples: dict[str, str]) -> tuple[Figure, ...]:
    words, figures = words_for(game), []
    for cards, title in examples.items():
        hand = hand_of(game, cards)
        picture = ((hand_group(game, hand, with_meaning(partial(words.spoken_call, hand))),),)
        figures.append(Figure(_(title), words.explain_hand(hand), picture))
    return tuple(figures)


def showdown_figure(game: Game, title: str, player_cards: str, dealer_cards: str) -> Figure:
    player, dealer = hand_of(game, player_cards), hand_of(game, dealer_cards)
    won = game.result(player, compare(player, dealer)).play
    labels = {
        Outcome.WIN: (_("Player wins"), _("Dealer")),
        Outcome.PUSH: (_("Player: push"), _("Dealer")),
        Outcome.LOSE: (_("Player"), _("Dealer wins")),
    }[won]
    row = (
        hand_group(game, player, labels[0], Outcome.WIN if won is Outcome.WIN else None),
        hand_group(game, dealer, labels[1], Outcome.WIN if won is Outcome.LOSE else None),
    )
    return Figure(_(title), words_for(game).explain_comparison(player, dealer), (row,))
