"""Every option and pay table of a rule set, in the pit's words."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.bets import SIDE_BETS
from trainer.engine.bets.side_bet import SideBet
from trainer.engine.errors import InputError
from trainer.engine.games import GAMES, game_for, words_for
from trainer.engine.rules.documents import MOST_SEATS, rules_from_document
from trainer.engine.rules.house import Rules
from trainer.engine.rules.writing import rules_to_document
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.fields import Field
from trainer.ui.kit.layout import STRETCH, column, extend, holding
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text, heading


def _yes_no() -> dict[bool, str]:
    return {True: _("Yes"), False: _("No")}


class RulesForm(QWidget):
    edited = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules, self._document = rules, rules_to_document(rules)
        self._controls: dict[str, Field | Switch[Any]] = {}
        self._names: dict[str, str] = {}
        self._offered: dict[str, Switch[bool]] = {}
        grid = self._new_grid()
        self._field(grid, "name", _("Name"))
        self._field(grid, "table.min", _("Table minimum"))
        self._field(grid, "table.max", _("Table maximum"))
        self._field(grid, "table.currency", _("Currency symbol"))
        self._switch(grid, "table.seats", _("Seats"), {n: str(n) for n in range(1, MOST_SEATS + 1)})
        for option in GAMES[rules.game].options:
            question, words = words_for(game_for(rules)).ask_option(option.key)
            labels = {value: words.get(value, str(value)) for value in option.values}
            self._switch(grid, option.key, question, labels)
        layout = column(grid, gap=6)
        for bet in (bet for bet in SIDE_BETS.values() if bet.game == rules.game):
            extend(layout, 8, heading(bet.title), *self._bet(bet))
        self.setLayout(extend(layout, STRETCH))
        self.setFocusProxy(self._controls["name"])

    def rules(self) -> Rules:
        """An error names the field as the form does."""
        document: dict[str, Any] = {"format": self._document["format"], "game": self._rules.game}
        for key, control in self._controls.items():
            *sections, last = key.split(".")
            value = control.text().strip() if isinstance(control, Field) else control.value
            if value == "" or (sections[:1] == ["bets"] and not self._offered[sections[1]].value):
                continue
            table = document
            for section in sections:
                table = table.setdefault(section, {})
            table[last] = value
        try:
            return rules_from_document(document, self._rules.id)
        except InputError as error:
            message = str(error)
            for key in sorted(self._names, key=len, reverse=True):
                message = message.replace(f"{key} ", f"{self._names[key]} ", 1)
            raise InputError(capitalised(message)) from None

    def _new_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(6)
        grid.setColumnMinimumWidth(0, 190)
        grid.setColumnStretch(1, 1)
        return grid

    def _value(self, key: str, default: Any = "") -> Any:
        value: Any = self._document
        for part in key.split("."):
            value = value.get(part) if isinstance(value, dict) else None
        return default if value is None else value

    def _add(self, grid: QGridLayout, label: str, control: QWidget) -> None:
        down = grid.rowCount()
        words = Text(label, theme.SMALL, wrap=True)
        words.setFixedWidth(190)
        grid.addWidget(words, down, 0)
        grid.addWidget(control, down, 1)

    def _field(
        self, grid: QGridLayout, key: str, label: str, of: str = "", blank: str = ""
    ) -> None:
        self._names[key] = f"{of} {label.lower()}".strip()
        follows_table = key.startswith("bets.") and self._value(key) == self._value(
            f"table.{key.split('.')[-1]}"
        )
        field = Field(capitalised(self._names[key]), "" if follows_table else str(self._value(key)))
        field.setPlaceholderText(blank)
        field.setFont(theme.font(theme.SMALL))
        field.textChanged.connect(self.edited)
        self._controls[key] = field
        self._add(grid, label, field)

    def _switch(
        self, grid: QGridLayout, key: str, label: str, words: Mapping[Any, str], default: Any = ""
    ) -> None:
        switch = Switch(
            label, "", words, self._value(key, default), lambda _chosen: self.edited.emit()
        )
        self._controls[key] = switch
        self._add(grid, label, switch)

    def _bet(self, bet: SideBet) -> tuple[QGridLayout, QWidget]:
        grid, key = self._new_grid(), f"bets.{bet.id}"
        self._names[f"{key}.pays"] = bet.title
        for line in bet.lines:
            words = bet.line_title(line)
            fallback = bet.fallbacks.get(line)
            blank = (
                _("paid as {hand}").format(hand=bet.line_title(fallback).lower())
                if fallback
                else _("does not pay")
            )
            self._field(
                grid, f"{key}.pays.{line}", _("{hand}, to 1").format(hand=words), bet.title, blank
            )
        if bet.rides_on_ante:
            self._switch(
                grid,
                f"{key}.staked",
                _("It is"),
                {False: _("Free, on the Ante"), True: _("A bet of its own")},
                False,
            )
        else:
            self._switch(
                grid,
                f"{key}.on_fold",
                _("On a fold it"),
                {"forfeit": _("Is lost"), "stands": _("Stands")},
                "stands",
            )
            if GAMES[bet.game].allows_bets_alone:
                self._switch(grid, f"{key}.alone", _("May be bet alone"), _yes_no(), True)
        self._field(grid, f"{key}.min", _("Minimum"), bet.title, _("as the table"))
        self._field(grid, f"{key}.max", _("Maximum"), bet.title, _("as the table"))
        self._field(grid, f"{key}.max_pay", _("Most that one win pays"), bet.title, _("no cap"))
        terms = holding(grid)

        def offer(offered: bool) -> None:
            terms.setHidden(not offered)
            self.edited.emit()

        offered = self._rules.bet(bet.id) is not None
        question, above = _("Offer the {bet}").format(bet=bet.title), self._new_grid()
        self._offered[bet.id] = Switch(question, "", _yes_no(), offered, offer)
        self._add(above, question, self._offered[bet.id])
        if not offered:
            terms.hide()
        return above, terms
