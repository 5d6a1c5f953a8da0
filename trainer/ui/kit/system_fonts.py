"""The system's fonts, for the languages that the trainer's own font cannot draw."""

from functools import cache

from PySide6.QtGui import QFontDatabase

# Each system's own. Left to itself, Qt may take a Japanese font, whose characters differ.
_USUAL_FOR_CHINESE = (
    "PingFang SC",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
)


def chinese_families() -> list[str]:
    return QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)


def _demerits(family: str) -> tuple[bool, bool, bool]:
    is_for_elsewhere = bool({"JP", "KR", "TC", "HK", "TW"} & set(family.split()))
    has_bold = any(QFontDatabase.bold(family, style) for style in QFontDatabase.styles(family))
    return is_for_elsewhere, not has_bold, "Mono" in family


@cache
def families_for(language: str) -> tuple[str, ...]:
    """Returns the font families that a language needs besides the trainer's own.

    Only Chinese waits for the system's fonts to be listed.
    """
    if language != "zh":
        return ()
    installed = chinese_families()
    usual = [family for family in _USUAL_FOR_CHINESE if family in installed]
    return tuple((usual or sorted(installed, key=_demerits))[:1])


def can_draw(language: str) -> bool:
    return language != "zh" or bool(families_for(language))
