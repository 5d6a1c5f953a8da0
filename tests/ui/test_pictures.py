"""No picture shows cards that the deck cannot deal. The tour checks every page's pictures too."""

from functools import partial

import pytest

from tests.house import BUILT_IN, house
from tests.ui.inspection import cannot_be_dealt
from trainer.engine.cards import parse_cards
from trainer.engine.outcomes import Choice
from trainer.engine.solver.squares import grid_of
from trainer.training.course.curriculum import curriculum
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import units_of
from trainer.training.drills import drills_for
from trainer.training.drills.strategy.record_wording import habit_picture
from trainer.training.skills.strategy.record import Habit
from trainer.ui.reports.drill_pictures import picture_of
from trainer.ui.reports.skill_picture import skill_picture


def cards_in(picture):
    parts = picture.args if isinstance(picture, partial) else [picture]
    return [card for part in parts for card in getattr(part, "cards", ())]


@pytest.mark.parametrize("rules", BUILT_IN)
def test_every_picture_that_is_made_from_the_rules_can_be_dealt(rules):
    game = house(rules)
    pictures = [skill_picture(game, skill) for skill in curriculum(game)]
    pictures += [unit_picture(game, unit.id) for unit in units_of(game)]
    pictures += [picture_of(drill.id, game) for drill in drills_for(game, extras=True)]
    pictures += [habit_picture(game, Habit(s, Choice.FOLD, 1, 1)) for s in grid_of(game).squares]
    assert [each for each in pictures if cannot_be_dealt(cards_in(each))] == []


def test_a_card_shown_twice_is_found():
    assert cannot_be_dealt([*parse_cards("As Kd"), *parse_cards("As")])
    assert not cannot_be_dealt([*parse_cards("As"), None, None])
