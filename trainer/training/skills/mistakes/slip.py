"""A named mistake that is told from what was done, with no belief about the cards behind it."""

from msgspec import Struct

from trainer.language import _


class Slip(Struct, frozen=True):
    """A named mistake with no belief behind it. Its words are marked with `N_`."""

    id: str
    title: str
    words: str = ""  # none where the table explains it in words of its own

    def told(self) -> str:
        return _(self.words)
