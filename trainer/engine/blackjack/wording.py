"""Blackjack hands in words."""

from collections.abc import Mapping, Sequence

from trainer.engine.blackjack.game import Blackjack
from trainer.engine.blackjack.hands import (
    NATURAL,
    TWENTY_ONE,
    best_selections,
    counted_as,
    total,
)
from trainer.engine.cards import ACE, Card, Cards, rank_label
from trainer.engine.hand import HAND_SIZE, Hand
from trainer.engine.outcomes import BOTH_WIN
from trainer.engine.wording import GameWords, miss_sentence
from trainer.engine.words import sentences
from trainer.language import Translated, _, ngettext


def written_sum(cards: Sequence[Card]) -> str:
    """Returns the cards written as a sum, with what each ace counts for.

    >>> from trainer.engine.cards import parse_cards
    >>> written_sum(parse_cards("As Ad 7c")), written_sum(parse_cards("Ks 9d"))
    ('A (11) + A (1) + 7 = 19', 'K + 9 = 19')
    """
    values = counted_as(cards)
    terms = (
        f"A ({value})" if card.rank == ACE else rank_label(card.rank)
        for card, value in zip(cards, values, strict=True)
    )
    return f"{' + '.join(terms)} = {sum(values)}"


def best_cards(hand: Hand) -> Cards:
    return tuple(hand.cards[index] for index in best_selections(hand.cards)[0])


class BlackjackWords(GameWords):
    title = Translated("Three Card Blackjack")
    basics = Translated(
        "A hand is the best total, up to 21, of two or all three cards. A 10, J, Q or K "
        "counts 10, and an ace counts 1 or 11. The best hand is a natural: an ace with a "
        "10, J, Q or K."
    )

    game: Blackjack

    def name(self, hand: Hand) -> str:
        # Translators: an ace with a ten-value card, as in "The dealer has a natural".
        return _("a natural") if hand.kind == NATURAL else hand.kind

    def call(self, hand: Hand) -> str:
        return self.kind_title(hand.kind)

    def spoken_call(self, hand: Hand) -> str:
        return self.unfinished_call(hand.kind)

    def unfinished_call(self, kind: str) -> str:
        # Translators: what the dealer says aloud for a natural.
        return _("Blackjack") if kind == NATURAL else kind

    def kind_title(self, kind: str) -> str:
        return _("Natural") if kind == NATURAL else kind

    def strength_name(self, hand: Hand) -> str:
        return self.name(hand)

    def caption(self, hand: Hand) -> str:
        working = written_sum(best_cards(hand))
        # Translators: {sum} is the cards added up, here and below.
        return _("{sum}, a natural").format(sum=working) if hand.kind == NATURAL else working

    def explain_hand(self, hand: Hand) -> str:
        used, all_three = best_cards(hand), total(hand.cards)
        if hand.kind == NATURAL:
            told = _(
                "{sum}. An ace with a 10, J, Q or K is a natural, which beats any three-card 21."
            )
        elif len(used) == HAND_SIZE:
            told = _("{sum}, with all three cards.")
        elif all_three > TWENTY_ONE:
            told = _("{sum}. All three cards would make {total}, which is over 21.")
        else:
            told = _(
                "{sum}. With all three cards, the ace would count 1 and the total would be only "
                "{total}."
            )
        parts = [told.format(sum=written_sum(used), total=all_three)]
        if len(used) == HAND_SIZE and sum(card.rank == ACE for card in used) > 1:
            parts.append(_("Only one ace can count 11. Each other ace counts 1."))
        if hand.strength == (TWENTY_ONE,):
            parts.append(_("This 21 needs three cards, so it is not a natural."))
        return sentences(*parts)

    def explain_comparison(self, player: Hand, dealer: Hand) -> str:
        if player.kind == dealer.kind == NATURAL:
            return _("Both have a natural, and a player's natural always wins.")
        if player.strength == dealer.strength:
            return _("Both have {hand}, and a tie pushes.").format(hand=player.kind)
        if player.strength > dealer.strength:
            # Translators: each is a total, as in "18", or the name of a natural.
            told = _("The player has {player}, which beats the dealer's {dealer}.")
        else:
            told = _("The dealer has {dealer}, which beats the player's {player}.")
        told = told.format(player=self.name(player), dealer=self.name(dealer))
        if min(player.strength, dealer.strength) == (TWENTY_ONE,):
            return sentences(told, _("A natural ranks above a three-card 21."))
        return told

    def explain_miss(self, player: Hand | None = None) -> str:
        usual = miss_sentence(self.game.miss)
        if player is not None:
            return self._natural_miss() if player.kind == NATURAL else usual
        if self.game.natural_miss == self.game.miss:
            return usual
        return sentences(usual, _("A player with a natural is paid by a different rule."))

    def _natural_miss(self) -> str:
        if self.game.natural_miss == BOTH_WIN:
            return _("When the dealer does not qualify, a natural wins both the Ante and the Play.")
        return _("When the dealer does not qualify, a natural wins the Ante, and its Play pushes.")

    @property
    def qualifier(self) -> str:
        return str(self.game.rules.qualifies)

    def house_rules(self) -> tuple[str, ...]:
        decks = self.game.decks
        return (
            self.qualifying_rule(),
            miss_sentence(self.game.miss),
            _("A player's natural beats every hand."),
            self._natural_miss(),
            ngettext("The game uses {decks} deck.", "The game uses {decks} decks.", decks).format(
                decks=decks
            ),
            _("One of the dealer's cards is face up.")
            if self.game.shows_up_card
            else _("All the dealer's cards are face down."),
        )

    def ask_option(self, key: str) -> tuple[str, Mapping[str | int | bool, str]]:
        questions: dict[str, tuple[str, dict[str | int | bool, str]]] = {
            # Translators: a question in the rule editor. Its answers follow it.
            "table.decks": (_("Decks"), {}),
            "dealer.up_card": (_("A dealer's card shows"), {True: _("Yes"), False: _("No")}),
            # Translators: the answer is a total, as in 17.
            "dealer.qualifies": (_("The dealer qualifies on"), {}),
            "dealer.unqualified": (
                _("If the dealer does not qualify"),
                {"ante_wins": _("Ante wins"), "push": _("Ante pushes")},
            ),
            "natural.unqualified": (
                # Translators: the answer is "Ante and Play" or "The Ante only".
                _("A natural then wins"),
                {"both_win": _("Ante and Play"), "ante_wins": _("The Ante only")},
            ),
        }
        return questions[key]
