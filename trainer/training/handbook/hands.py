"""The hands, as cards. The cards are chosen here; what they are worth comes from the engine."""

from collections import Counter
from fractions import Fraction
from functools import partial

from trainer.engine.bets.six_card import SixCardBonus
from trainer.engine.cards import parse_cards
from trainer.engine.explaining import bet_title
from trainer.engine.figures import number_text
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, compare
from trainer.engine.outcomes import Outcome
from trainer.engine.poker.five_cards import FIVE_CARD_KINDS, five_card_kind
from trainer.engine.poker.wording import kind_title
from trainer.engine.table_words import with_meaning
from trainer.engine.words import percent, sentences
from trainer.language import N_, _, ngettext
from trainer.training.handbook.figures import Figure, Group, Section, hand_group

_POKER_ORDER = {
    "7h 8h 9h": N_("Three in a row, all of one suit."),
    "8s 8h 8c": N_("Three cards of the same rank."),
    "4c 5d 6s": N_("Three in a row, in mixed suits."),
    "Kd 9d 4d": N_("All of one suit, but not in a row."),
    "Jc Jh 5s": N_("Two cards of the same rank."),
    "Ks 9h 4c": N_("None of these. Call its top card."),
}
_POKER_ACES = {
    "As 2d 3c": N_("A-2-3 is a straight"),
    "Qh Kc Ad": N_("Q-K-A is a straight"),
    "Kd Ac 2h": N_("K-A-2 is not a straight"),
}
_POKER_SHOWDOWNS = (
    (N_("A straight against a flush"), "4c 5d 6s", "Ah Jh 8h"),
    (N_("Two different pairs"), "9s 9d 2c", "8h 8c As"),
    (N_("The same pair: the kicker"), "7s 7h Kd", "7c 7d Ts"),
    (N_("The same top card"), "As 9d 3c", "Ah Jc 2d"),
    (N_("A-2-3 against 2-3-4"), "As 2d 3c", "2h 3s 4d"),
    (N_("The same ranks in other suits"), "As Td 6c", "Ah Tc 6d"),
)
_FIVE_CARD_ORDER = {
    "As Ks Qs Js Ts": N_("10 to ace, all of one suit."),
    "9h 8h 7h 6h 5h": N_("Five in a row, all of one suit."),
    "Qs Qh Qd Qc 4s": N_("Four cards of the same rank."),
    "8s 8h 8d Kc Kh": N_("Three of one rank and two of another."),
    "Kd Jd 8d 5d 2d": N_("Five of one suit, not in a row."),
    "5c 4d 3s 2h Ac": N_("Five in a row. The ace can be low or high."),
    "6s 6h 6c Kd 9s": N_("Three cards of the same rank."),
    "Js Jd 4h 4c 9d": N_("Two of one rank and two of another."),
}
_BLACKJACK_TOTALS = {
    "As Kh 6d": N_("A natural is the best hand"),
    "7c 5d 9h": N_("All three cards can count"),
    "Kd 9s 7c": N_("Over 21? Leave a card out"),
    "Ah 4c 3s": N_("An ace as 11"),
    "Ad 7s 6h": N_("Two cards can beat three"),
    "Ah As 7d": N_("Two aces"),
}
_BLACKJACK_SHOWDOWNS = (
    (N_("A natural against 21"), "7c 5d 9h", "As Qh 4d"),
    (N_("The same total"), "Kd Qs 5c", "8h 7c 5s"),
    (N_("Two naturals"), "Ah Jc 8d", "Ad Ts 3c"),
)


def hands_chapter(game: Game) -> list[Section]:
    return _poker(game) if game.rules.game == "poker" else _blackjack(game)


def one_in(chance: Fraction) -> str:
    if chance > Fraction(1, 3):
        return _("About {share} of hands.").format(share=percent(chance))
    return _("About 1 hand in {count}.").format(count=number_text(round(1 / chance)))


def _read(game: Game, cards: str) -> Hand:
    return game.hand(parse_cards(cards))


def _explained(game: Game, examples: dict[str, str]) -> tuple[Figure, ...]:
    words, figures = words_for(game), []
    for cards, title in examples.items():
        hand = _read(game, cards)
        picture = ((hand_group(game, hand, with_meaning(partial(words.spoken_call, hand))),),)
        figures.append(Figure(_(title), words.explain_hand(hand), picture))
    return tuple(figures)


def _showdown(game: Game, title: str, player_cards: str, dealer_cards: str) -> Figure:
    player, dealer = _read(game, player_cards), _read(game, dealer_cards)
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


def _poker(game: Game) -> list[Section]:
    ways, order = Counter[str](), []
    for shape in game.shapes():
        ways[shape.hand.kind] += shape.ways
    for place, (cards, meaning) in enumerate(_POKER_ORDER.items(), 1):
        hand = _read(game, cards)
        text = "\n".join((_(meaning), one_in(Fraction(ways[hand.kind], ways.total()))))
        order.append(Figure(_placed(place, hand.kind), text, ((hand_group(game, hand),),)))
    return [
        Section(_("The six hands, best first"), "", tuple(order)),
        Section(_("In a straight, the ace is high or low"), "", _explained(game, _POKER_ACES)),
        Section(
            _("Which hand wins?"),
            _("The kicker is the odd card beside a pair."),
            tuple(_showdown(game, *each) for each in _POKER_SHOWDOWNS),
            differs=_(
                "Most houses compare every card, and push a tie. Some compare only the "
                "top rank, or pay a tie. These pictures follow your house."
            ),
        ),
        _five_card_order(game),
    ]


def _placed(place: int, kind: str) -> str:
    return _("{number}. {title}").format(
        number=place, title=with_meaning(partial(kind_title, kind))
    )


def _five_card_order(game: Game) -> Section:
    figures = []
    for written, meaning in _FIVE_CARD_ORDER.items():
        kind = five_card_kind(cards := parse_cards(written))
        place = len(FIVE_CARD_KINDS) - FIVE_CARD_KINDS.index(kind)
        figures.append(Figure(_placed(place, kind), _(meaning), ((Group(cards=cards),),)))
    if terms := game.rules.bet(SixCardBonus.id):
        used = _("Use this order only for the {bet}.").format(bet=bet_title(terms))
    else:
        used = _("Your table does not use this order. A table with a 6 Card Bonus does.")
    changes = _("With five cards, a flush beats a straight, and both beat three of a kind.")
    return Section(_("The five-card order is different"), sentences(used, changes), (*figures,), 4)


def _blackjack(game: Game) -> list[Section]:
    values = (
        # Translators: what cards from 2 to 9 count.
        Group(_("Their number"), parse_cards("2c 5d 9s")),
        Group(_("10 each"), parse_cards("Th Js Qd Kc")),
        Group(_("1 or 11"), parse_cards("As")),
    )
    basics = _("Use two cards or all three. The hand is the highest total that is not over 21.")
    decks = ngettext(
        "Your house uses {decks} deck. Others use from 1 to 8.",
        "Your house uses {decks} decks. Others use from 1 to 8.",
        game.decks,
    )
    worth = Figure(_("Nobody draws a card, and nobody busts"), basics, (values,))
    return [
        Section(_("What the cards count"), "", (worth,), differs=decks.format(decks=game.decks)),
        Section(_("Finding the total"), "", _explained(game, _BLACKJACK_TOTALS)),
        Section(
            _("Which hand wins?"),
            _("The higher total wins. These three need care."),
            tuple(_showdown(game, *each) for each in _BLACKJACK_SHOWDOWNS),
        ),
    ]
