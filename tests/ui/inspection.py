"""Every word that a view shows or speaks, and every way in which words can fail to fit."""

import re
from html import unescape

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QTableView,
)

from trainer.training.model.scene import Illustration, Scene
from trainer.ui.features.classroom.unit_grid import UnitGrid
from trainer.ui.felt.felt import Felt
from trainer.ui.felt.hotspot import Hotspot
from trainer.ui.felt.picture import Picture
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit.control import Control
from trainer.ui.kit.layout import Scroller
from trainer.ui.kit.text import Fitted, Line
from trainer.ui.play.page import Page

_A_DOUBLED_CARD = ("Qh", "4s", "Qh")  # the handbook's picture of that very fault
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
)


def record_painted_words(monkeypatch):
    """Returns a set, which gains whatever the trainer paints from now on."""
    painted, draw = set(), QPainter.drawText

    def recording(painter, *arguments):
        painted.add(arguments[-1])
        draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", recording)
    return painted


def words_held(user):
    """All that is not painted: labels, tabs, menus, cells, tooltips and accessible names."""
    for widget in (user.front, *user.visible()):
        yield from (widget.windowTitle(), widget.accessibleName(), widget.accessibleDescription())
        yield unescape(re.sub("<.*?>", "", widget.toolTip()))
        match widget:
            case QLabel():
                yield widget.text()
            case QLineEdit():
                yield widget.placeholderText()
            case QTabBar():
                yield from map(widget.tabText, range(widget.count()))
            case QMenu():
                yield from (item.text() for item in widget.actions())
            case QAbstractItemView():
                yield from (str(words or "") for words in _cells(widget))


def _cells(view):
    model = view.model()
    columns = view.horizontalHeader().count() if isinstance(view, QTableView) else 1
    for across in range(columns):
        for role in _ROLES:
            yield model.headerData(across, Qt.Orientation.Horizontal, role)
            yield from (model.index(down, across).data(role) for down in range(model.rowCount()))


def clipped(user, size):
    # Each layout tells the one around it in the next round. Other events would paint it all twice.
    for kind in (QEvent.Type.MetaCall, QEvent.Type.LayoutRequest) * 4:
        QApplication.sendPostedEvents(None, kind)
    yield from (f"cut short: {text}" for text in user.cut_off())
    is_menu = isinstance(user.front, QMenu)  # which Qt fits to the screen
    if not is_menu and user.front.size().boundedTo(QSize(*size)) != user.front.size():
        yield f"too large: {user.front.windowTitle()}"
    for widget in (user.front, *user.visible()):
        is_folded_away = not widget.isWindow() and widget.parentWidget().width() == 0
        if not is_folded_away and (fault := _fault_of(widget)):
            yield fault


def cannot_be_dealt(cards):
    faces = [card for card in cards if card]
    return len(set(faces)) < len(faces)


def _hands_in(widget):
    """A whole table is left out, since it may show a doubled card for the dealer to catch."""
    match widget:
        case Picture():
            return [g.cards for row in widget.rows for g in row if g.cards != _A_DOUBLED_CARD]
        case PictureTile() if isinstance(widget.illustration, Illustration):
            return [widget.illustration.cards]
        case Felt() if isinstance(scene := widget.scene, Scene):
            return [[card for row in (scene.player, scene.dealer) if row for card in row.cards]]
    return []


def _fault_of(widget):
    if doubled := list(filter(cannot_be_dealt, _hands_in(widget))):
        return f"cannot be dealt: {doubled}"
    match widget:
        case QLabel() if widget.text() and not (_holds_its_text(widget) and _is_inside(widget)):
            return f"label clipped: {widget.text()}"
        case Control() if not isinstance(widget, Hotspot) and not _is_inside(widget):
            return f"control clipped: {widget.accessibleName()}"
        case QTabBar() if widget.tabRect(widget.count() - 1).right() > widget.width() or (
            widget.tabRect(0).left() < 0
        ):
            return f"tabs scroll: {widget.tabText(0)}"
        case QLineEdit() if (
            not widget.text()
            and widget.fontMetrics().horizontalAdvance(widget.placeholderText())
            > widget.contentsRect().width() - 20
        ):
            return f"hint clipped: {widget.placeholderText()}"
        case Scroller() if widget.widget().width() > widget.viewport().width():
            return f"page too wide: by {widget.widget().width() - widget.viewport().width()}"
        case Page() | QDialog() if not _has_its_least_size(widget):
            return f"squashed: needs {widget.minimumSizeHint().toTuple()}"
        case QTableView() if narrow := _narrow_columns(widget):
            return f"columns clipped: {narrow}"
    return None


def _holds_its_text(label):
    if isinstance(label, Line | Fitted):  # which fit themselves, or are in `User.cut_off`
        return True
    if label.wordWrap():
        is_wide_enough = label.minimumSizeHint().width() <= label.width()
        return is_wide_enough and label.heightForWidth(label.width()) <= label.height()
    return label.sizeHint().width() <= label.width()


def _has_its_least_size(widget):
    return widget.minimumSizeHint().expandedTo(widget.size()) == widget.size()


def _is_inside(widget):
    box = QRect(widget.mapToParent(QPoint()), widget.size())
    return widget.parentWidget().rect().adjusted(-1, -1, 1, 1).contains(box)


def _narrow_columns(table):
    header, model = table.horizontalHeader(), table.model()
    if isinstance(table, UnitGrid):  # its headings wrap, and it paints its own cells
        return []
    return [
        model.headerData(across, Qt.Orientation.Horizontal)
        for across in range(header.count())
        if not table.isColumnHidden(across)
        and table.columnWidth(across)
        < max(header.sectionSizeHint(across), table.sizeHintForColumn(across))
    ]
