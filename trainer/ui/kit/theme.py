"""Colours, fonts and sizes."""

import sys
from collections.abc import Callable
from functools import cache
from gettext import NullTranslations
from string import Template
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from trainer.engine.chips import Colour
from trainer.language import catalogue_in_use
from trainer.storage.folders import resource
from trainer.storage.people.preferences import Appearance
from trainer.ui.kit.system_fonts import families_for


class Palette(Struct, frozen=True):
    window: str = "#111816"
    panel: str = "#1c2523"
    raised: str = "#2c3b37"
    line: str = "#465853"
    text: str = "#f1f4f1"
    muted: str = "#aab7b1"
    accent: str = "#e9c46a"  # gold as text or an outline
    under_way: str = "#8ec5ff"
    right: str = "#74dfa2"
    wrong: str = "#ff9488"
    gold: str = "#e9c46a"  # gold as a surface
    on_gold: str = "#1a1608"
    felt: str = "#135c45"
    felt_edge: str = "#0b3c2d"
    on_felt: str = "#f1f4f1"
    felt_muted: str = "#c3dbd0"
    felt_gold: str = "#f3d58a"
    felt_right: str = "#9af0bf"
    felt_wrong: str = "#ffc2ba"
    sensor: str = "#ff4f3a"
    meter: str = "#ff8a73"
    floor: str = "#0d1110"
    leather: str = "#43291f"
    brass: str = "#b08a42"
    steel: str = "#8d989b"
    metal: str = "#1d2224"
    card: str = "#fdfcf8"
    card_edge: str = "#b9b6aa"
    card_back: str = "#8e2233"
    black_suit: str = "#16191b"
    red_suit: str = "#c4202f"
    blue_suit: str = "#1656c4"
    green_suit: str = "#11702f"
    court_blue: str = "#27447a"
    court_ground: str = "#f6edd3"
    skin: str = "#f6d9b8"


DARK = Palette()
LIGHT = Palette(  # the felt and what lies on it stay as they are
    window="#e9ece8",
    panel="#ffffff",
    raised="#dbe2dd",
    line="#8b9a93",
    text="#17201d",
    muted="#4a5a54",
    accent="#755200",
    under_way="#1b55a8",
    right="#0d6638",
    wrong="#ab2318",
)
LARGE_TEXT = 1.18

appearance = Appearance()
_caches: list[Callable[[], None]] = []

# Each chip's body, edge spots and lettering.
CHIP_COLOURS = {
    Colour.WHITE: ("#f2efe8", "#3f6fb5", "#16191b"),
    Colour.RED: ("#c62b36", "#ffffff", "#ffffff"),
    Colour.GREEN: ("#1f8547", "#ffffff", "#ffffff"),
    Colour.BLACK: ("#222428", "#ffffff", "#ffffff"),
    Colour.PURPLE: ("#6f3fa8", "#ffffff", "#ffffff"),
    Colour.YELLOW: ("#f7de3c", "#222428", "#16191b"),
    Colour.ORANGE: ("#f08a3c", "#222428", "#16191b"),
    Colour.BLUE: ("#2456c4", "#ffffff", "#ffffff"),
    Colour.PINK: ("#f0a6c0", "#ffffff", "#16191b"),
    Colour.GREY: ("#9aa4a8", "#3c4a50", "#16191b"),
    Colour.BROWN: ("#7a4a2b", "#f4efe6", "#ffffff"),
    Colour.GOLD: ("#c9a13b", "#fff6d8", "#16191b"),
}

# Play money, by its value. Any other note is white.
NOTE_COLOURS = {
    5: "#f6c9d4",
    10: "#f8e9a1",
    20: "#bfe3c0",
    50: "#bcd7f5",
    100: "#f7c99b",
    200: "#d9c8f0",
}

SMALL, BODY, HEADING, TITLE, DISPLAY = 13, 15, 18, 21, 30
SMALLEST = 11
RADIUS = 12
GAP = 14
SMALLEST_WINDOW = (1000, 520)
USUAL_WINDOW = (1280, 760)
WINDOW_FRAME = (16, 48)  # the most that a system adds around it
MOTION_MS = 140


def forget_on_change(*cached: Any) -> None:
    """Has these caches, of things drawn or measured in the theme, cleared when it changes."""
    _caches.extend(function.cache_clear for function in cached)


def palette() -> Palette:
    return LIGHT if appearance.light else DARK


@cache
def colour(name: str, alpha: int = 255) -> QColor:
    made = QColor(getattr(palette(), name))
    made.setAlpha(alpha)
    return made


def exact_font(size: int, bold: bool = False) -> QFont:
    """Returns a font for lettering in a drawing, which does not grow with larger text."""
    return _font(size, bold, catalogue_in_use())


@cache
def _font(size: int, bold: bool, catalogue: NullTranslations) -> QFont:
    made = QFont(["Inter", *families_for(catalogue.info().get("language", "en"))])
    made.setPixelSize(max(size, 1))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def font(size: int = BODY, bold: bool = False) -> QFont:
    return exact_font(round(size * LARGE_TEXT) if appearance.large_text else size, bold)


def felt_magnification(width: int, height: int) -> float:
    """Returns the felt's magnification: 1 up to full HD, where it is laid out for each size.

    >>> felt_magnification(1024, 560), felt_magnification(3840, 2160)
    (1, 2.0)
    """
    return max(1, round(4 * min(width / 1920, height / 1080)) / 4)


def smallest() -> int:
    """Returns the least size that text may shrink to, the same on screen with larger text."""
    return round(SMALLEST / LARGE_TEXT) if appearance.large_text else SMALLEST


@cache
def _load_fonts() -> None:
    for name in ("Inter-Regular.otf", "Inter-SemiBold.otf"):
        QFontDatabase.addApplicationFontFromData(resource("fonts", name).read_bytes())


@cache
def control_style() -> str:
    """Returns the style sheet to set on each stock control. On the application, it is slow."""
    return Template(resource("theme", "controls.qss").read_text("utf-8")).substitute(
        asdict(palette()), tick=resource("theme", "tick.png").as_posix()
    )


def apply(chosen: Appearance) -> None:
    """Applies an appearance. Widgets that already exist must be made again."""
    global appearance
    appearance = chosen
    for forget in (colour.cache_clear, control_style.cache_clear, *_caches):
        forget()
    _load_fonts()
    if sys.platform != "linux":  # where it is the default already
        QApplication.setStyle("Fusion")
    QApplication.setFont(font())
    role = QPalette.ColorRole
    colours = QPalette(colour("raised"), colour("window"))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "panel": (role.Base, role.ToolTipBase),
        "raised": (role.AlternateBase,),
        "muted": (role.PlaceholderText,),
        "gold": (role.Highlight, role.Accent),
        "on_gold": (role.HighlightedText,),
    }.items():
        for each in roles:
            colours.setColor(each, colour(name))
    QApplication.setPalette(colours)
