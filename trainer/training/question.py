"""A question as it was dealt: with its rules, enough to show and mark it again."""

from typing import Any

import msgspec
from msgspec import Struct

from trainer.engine.cards import Card, Cards
from trainer.engine.stakes import Stakes


class Question(Struct, frozen=True, omit_defaults=True):
    drill: str
    player: Cards = ()
    dealer: Cards = ()
    showing: int = 0  # how many of the dealer's cards are face up when it is asked
    stakes: Stakes | None = None

    @property
    def dealer_showing(self) -> Cards:
        return self.dealer[: self.showing]


def _card_from_json(_: type, code: Any) -> Card:
    return Card(code)


_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER = msgspec.json.Decoder(Question, dec_hook=_card_from_json)


def question_to_json(question: Question) -> str:
    return _ENCODER.encode(question).decode()


def question_from_json(text: str) -> Question:
    return _DECODER.decode(text)
