"""Makes the Chinese in a PDF searchable.

A font draws a character such as 月 and the radical ⽉ with one glyph. Qt labels a glyph with the
first code that has it, which is the radical's, so a search for the character would find nothing.

Qt works the labels out from the font, not from the text, and `QPdfWriter` has no way to set them.
The font is the system's, so it cannot be changed either. That leaves the finished file, in which
the labels are plain text. A PDF library would be a new dependency, and need the same replacement.
"""

import re
from functools import cache

from PySide6.QtGui import QFont, QRawFont

from trainer.ui.kit.system_fonts import families_for

_RADICALS, _CHARACTERS = range(0x2E80, 0x2FE0), range(0x4E00, 0xA000)
_LABELS = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
_RADICAL = re.compile(rb"<(2[EF][0-9A-F]{2})>")


def with_searchable_chinese(pdf: bytes) -> bytes:
    """Returns the PDF with radicals relabelled, at the same length so that its offsets hold."""
    return _LABELS.sub(lambda labels: _RADICAL.sub(_as_a_character, labels[0]), pdf)


def _as_a_character(label: re.Match[bytes]) -> bytes:
    code = int(label[1], 16)
    return b"<%04X>" % _characters_by_radical().get(code, code)


@cache
def _characters_by_radical() -> dict[int, int]:
    font = QRawFont.fromFont(QFont(list(families_for("zh"))))

    def with_glyphs(codes: range) -> list[tuple[int, int]]:
        glyphs = font.glyphIndexesForString("".join(map(chr, codes)))
        return [(code, glyph) for code, glyph in zip(codes, glyphs, strict=False) if glyph]

    by_glyph = {glyph: code for code, glyph in reversed(with_glyphs(_CHARACTERS))}
    return {code: by_glyph.get(glyph, code) for code, glyph in with_glyphs(_RADICALS)}
