"""Choosing the nearest table to start from."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.training.study.rule_picker import at_a_glance
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.form import Form, question
from trainer.ui.features.rules.table_tile import TableTile
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, column


class StartStep(Form):
    def __init__(
        self, draft: Draft, sets: Sequence[Rules], start: Callable[[Rules], object]
    ) -> None:
        super().__init__(draft)
        grid, base = QGridLayout(), draft.base
        grid.setSpacing(6)
        for index, rules in enumerate(sorted(sets, key=lambda each: each.game != base.game)):
            lit = replace(rules, id=base.id, name=base.name) == base
            choose, key = partial(start, rules), number_key(index)
            tile = TableTile(rules, at_a_glance(rules), key, choose, lit=lit, chips=True)
            grid.addWidget(tile, *divmod(index, 3))
        self.setLayout(column(question(_("Which table is most like yours?")), grid, STRETCH))
