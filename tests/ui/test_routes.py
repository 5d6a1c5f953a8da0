import pytest

from trainer.training.drills import DRILLS
from trainer.ui.state.routes import PAGES, format_route, parse_route


@pytest.mark.parametrize(
    "text",
    [
        *map(str, PAGES),
        *DRILLS,
        "table/unguided",
        "study/pay-tables",
        "class/a1",
        "projector",
        "projector/read/flush",
        "payout/ante/win",
    ],
)
def test_a_route_is_written_as_it_was_read(text):
    assert format_route(parse_route(text)) == text


@pytest.mark.parametrize("text", ["", "nowhere", "study/nothing", "/read"])
def test_other_text_is_no_route(text):
    assert parse_route(text) is None


def test_the_latest_drill_is_stored_as_its_id(sit_down):
    assert sit_down(rules="poker", place="qualify").state.preferences.place == "qualify"
