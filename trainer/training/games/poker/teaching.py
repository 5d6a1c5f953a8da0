"""The examples with which Three Card Poker is taught, and its chapter on the hands."""

from collections import Counter
from fractions import Fraction
from functools import partial
from typing import ClassVar

from trainer.engine.bets.six_card import SixCardBonus
from trainer.engine.cards import parse_cards
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.poker.five_cards import FIVE_CARD_KINDS, five_card_kind
from trainer.engine.poker.wording import kind_title
from trainer.engine.table_words import with_meaning
from trainer.engine.words import sentences
from trainer.language import N_, Translated, _
from trainer.training.games.hand_figures import explained_hands, hand_of, one_in, showdown_figure
from trainer.training.games.poker.topics import TOPICS
from trainer.training.games.teaching import Teaching
from trainer.training.model.figures import Figure, Group, Section, hand_group

_ORDER = {
    "7h 8h 9h": N_("Three in a row, all of one suit."),
    "8s 8h 8c": N_("Three cards of the same rank."),
    "4c 5d 6s": N_("Three in a row, in mixed suits."),
    "Kd 9d 4d": N_("All of one suit, but not in a row."),
    "Jc Jh 5s": N_("Two cards of the same rank."),
    "Ks 9h 4c": N_("None of these. Call its top card."),
}
_ACES = {
    "As 2d 3c": N_("A-2-3 is a straight"),
    "Qh Kc Ad": N_("Q-K-A is a straight"),
    "Kd Ac 2h": N_("K-A-2 is not a straight"),
}
_SHOWDOWNS = (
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


class PokerTeaching(Teaching):
    topics = TOPICS
    blurb = Translated("Pairs, flushes and straights")
    which_rules = Translated("Which table will you deal?")
    emblem = "7d 8d 9d"
    example_round = ("Ts 5c 5d", "7h 8c 9d", "Ah Jc 4d", "9s 6h 2c")
    unit_cards: ClassVar = {
        "hands": "As Ks Qs",
        "compare": "Qd 7c 2h",
        "wagers": "Kh Tc 4d",
        "audition": "Ah Ad Ac",
        "strategy": "Qs 6h 4c",
    }
    drill_cards: ClassVar = {
        "read": "As Ks Qs",
        "qualify": "Qd 7c 2h",
        "showdown": "9s 9h 4d",
        "pay-table": "8s 8h 8d",
        "payout": "4c 5d 6h",
        "check": "Jh Jc 3s",
        "play-fold": "Qh 6s 4d",
        "chart": "Qc 6d 3s",
        "exceptions": "Kh Qs 5d",
    }

    def short_name(self, game: Game) -> str:
        return {
            "poker-bonus": _("With more side bets"),
            "poker-home": _("A home game, with a redeal"),
            "poker-progressive": _("With a progressive"),
            "poker-uk": _("A British table"),
            "poker-face-up": _("One dealer's card face up"),
        }.get(game.rules.id, _("The usual casino game"))

    def hands_at_a_glance(self, game: Game) -> list[Group]:
        in_order = self.hands_chapter(game)[0].figures
        return [Group(figure.title, figure.rows[0][0].cards) for figure in in_order]

    def hands_chapter(self, game: Game) -> list[Section]:
        ways, order = Counter[str](), []
        for shape in game.shapes():
            ways[shape.hand.kind] += shape.ways
        for place, (cards, meaning) in enumerate(_ORDER.items(), 1):
            hand = hand_of(game, cards)
            text = "\n".join((_(meaning), one_in(Fraction(ways[hand.kind], ways.total()))))
            order.append(Figure(_placed(place, hand.kind), text, ((hand_group(game, hand),),)))
        return [
            Section(_("The six hands, best first"), "", tuple(order)),
            Section(_("In a straight, the ace is high or low"), "", explained_hands(game, _ACES)),
            Section(
                _("Which hand wins?"),
                _("The kicker is the odd card beside a pair."),
                tuple(showdown_figure(game, *each) for each in _SHOWDOWNS),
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
