"""A language in which every message is marked, and two fifths longer than in English."""

import re
from functools import cache
from gettext import NullTranslations

# English is told by its vowels and its punctuation, so a word is known even out of its sentence.
_MARKS = str.maketrans("aeiouAEIOU,;:", "áéíóúÁÉÍÓÚ‚·¦")
_PLACEHOLDER = re.compile(r"(\{.*?\})")
_UNMARKED = re.compile(r"\w*[aeiou]\w*|\w*(?:[AEIOU]\w|\w[AEIOU])\w*|[,;:] ")
_FILLER = " lórém ípsá dólór"
# By context: these are not words. Greek dates have no vowel that could be taken for English.
_SETTINGS = {
    "locale for dates": "el_GR",
    "language of the calls": "xx",
    "how a number is written": "1.234,5",
}


@cache
def _marked(message):
    pieces = _PLACEHOLDER.split(message)
    more = round(0.4 * sum(map(len, pieces[::2])))
    pieces[::2] = [words.translate(_MARKS) for words in pieces[::2]]
    return "".join(pieces) + (_FILLER * more)[:more]


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        return _marked(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        if context == "date pattern":
            return message.replace(",", "")
        return _SETTINGS.get(context) or self.gettext(message)


def unmarked(text):
    """The words and punctuation that did not come from a message."""
    return _UNMARKED.findall(text)
