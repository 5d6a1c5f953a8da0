"""The examples with which Three Card Blackjack is taught, and its chapter on the hands."""

from typing import ClassVar

from trainer.engine.cards import parse_cards
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.language import N_, Translated, _, ngettext
from trainer.training.games.blackjack.topics import TOPICS
from trainer.training.games.hand_figures import explained_hands, showdown_figure
from trainer.training.games.teaching import Teaching
from trainer.training.model.figures import Figure, Group, Section

_TOTALS = {
    "As Kh 6d": N_("A natural is the best hand"),
    "7c 5d 9h": N_("All three cards can count"),
    "Kd 9s 7c": N_("Over 21? Leave a card out"),
    "Ah 4c 3s": N_("An ace as 11"),
    "Ad 7s 6h": N_("Two cards can beat three"),
    "Ah As 7d": N_("Two aces"),
}
_SHOWDOWNS = (
    (N_("A natural against 21"), "7c 5d 9h", "As Qh 4d"),
    (N_("The same total"), "Kd Qs 5c", "8h 7c 5s"),
    (N_("Two naturals"), "Ah Jc 8d", "Ad Ts 3c"),
)


class BlackjackTeaching(Teaching):
    topics = TOPICS
    blurb = Translated("Nearest to 21, with two or three cards")
    which_rules = Translated("Does your dealer qualify on 17 or 18?")
    emblem = "As Kh 5c"
    example_round = ("Kc Qh 7d", "As Kd 4c", "Td 9c 6s", "2c 3d 7h")
    unit_cards: ClassVar = {
        "hands": "As Kh 5c",
        "compare": "Td 8c 6h",
        "wagers": "Kh Qc 4d",
        "audition": "7h 7d 7c",
        "strategy": "9s 8h 5c",
    }
    drill_cards: ClassVar = {
        "read": "As 6h 4c",
        "build": "Kd 9s 5h",
        "qualify": "Td 5c 2h",
        "showdown": "Ts 7h 3d",
        "pay-table": "Ah Ks Qd",
        "payout": "9c 8d 4h",
        "check": "Jh Qc 3s",
        "play-fold": "9h 5s 2d",
        "chart": "Kd 8c 5h",
        "exceptions": "Ah Ac Ad",
    }

    def short_name(self, game: Game) -> str:
        # Translators: answers "Does your dealer qualify on 17 or 18?"
        return _("On {total}").format(total=words_for(game).qualifier)

    def hands_at_a_glance(self, game: Game) -> list[Group]:
        return list(self.hands_chapter(game)[0].figures[0].rows[0])

    def hands_chapter(self, game: Game) -> list[Section]:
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
            Section(
                _("What the cards count"), "", (worth,), differs=decks.format(decks=game.decks)
            ),
            Section(_("Finding the total"), "", explained_hands(game, _TOTALS)),
            Section(
                _("Which hand wins?"),
                _("The higher total wins. These three need care."),
                tuple(showdown_figure(game, *each) for each in _SHOWDOWNS),
            ),
        ]
