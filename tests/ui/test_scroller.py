"""A picture that is taller the wider it is may fit only beside the bar, which must not flicker."""

import pytest

from tests.house import house
from tests.ui.tour import go, practise
from tests.ui.user import settle_down
from trainer.ui.kit.layout import Scroller
from trainer.ui.state.routes import ClassRoute, ClassTab, PageId


def overflow(user, width, height):
    """Resizes the window. Returns by how much each scroller's content is too tall."""
    user.window.resize(width, height)
    for _round in range(4):
        settle_down()
    return [each.verticalScrollBar().maximum() for each in user.visible(Scroller)]


@pytest.mark.parametrize(
    ("route", "tab", "width"),
    [
        (PageId.RULES, "", 1500),
        (PageId.STUDY, "Analyser", 1300),
        (PageId.STUDY, "Analyser", 1500),
        (PageId.STUDY, "Pocket card", 1100),
        (PageId.PROGRESS, "", 1700),
        (ClassRoute(tab=ClassTab.TEACH), "", 1100),
    ],
)
def test_the_bar_settles_at_the_heights_where_a_page_only_just_fits(
    sit_down, database, route, tab, width
):
    practise(database, house("poker-bonus"), "Ana")
    user = sit_down(rules="poker-bonus")
    go(user, route)
    if tab:
        user.choose_tab(tab)
    fits = 520 + overflow(user, width, 520)[0]
    moves = []
    for scroller in user.visible(Scroller):
        scroller.verticalScrollBar().rangeChanged.connect(lambda *span: moves.append(span))
    for height in range(max(520, fits - 12), fits + 24, 2):
        overflow(user, width, height)
        moves.clear()
        overflow(user, width, height)
        assert moves == [], height
        assert all(s.widget().width() <= s.viewport().width() for s in user.visible(Scroller))
    assert overflow(user, width, 2400)[0] == 0
