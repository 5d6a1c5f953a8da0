"""The house's procedure, which is seldom on the sign."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QSizePolicy

from trainer.engine.explaining import wager_title
from trainer.engine.money import amount_to_type
from trainer.engine.rules.documents import MOST_SEATS
from trainer.engine.rules.house import ASSUMED_FLOOR_FROM
from trainer.engine.stakes import ANTE, PLAY
from trainer.language import _, pgettext
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.field_names import field_name
from trainer.ui.features.rules.form import Form
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.text import Text


class MoreStep(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._titles = {wager: wager_title(draft.base, wager) for wager in (ANTE, PLAY)}
        for bet in draft.offered_bets():
            self._titles[bet.id] = draft[f"bets.{bet.id}.title"].strip() or bet.title
        self._wagers = {
            wager: self.option(title, partial(self._toggle, wager), partial(self._is_listed, wager))
            for wager, title in self._titles.items()
        }
        order = QGridLayout()
        order.setSpacing(4)
        for index, button in enumerate(self._wagers.values()):
            order.addWidget(button, *divmod(index, 4))
        # Translators: shown in an empty field.
        assumed = _("we assume {amount}").format(amount=amount_to_type(ASSUMED_FLOOR_FROM))
        ordering = _("If your house settles a seat in a set order, click the bets in that order.")
        self.setLayout(
            column(
                row(
                    self.captioned("table.max_pay", _("no limit")),
                    self.captioned("table.floor_from", assumed),
                ),
                self.choice("table.seats", {n: str(n) for n in range(1, MOST_SEATS + 1)}),
                self.choice(
                    "table.deal_from",
                    {"left": pgettext("the side", "Left"), "right": pgettext("the side", "Right")},
                ),
                Text(ordering, theme.SMALL, "muted", wrap=True),
                order,
                Text(field_name("notes"), theme.SMALL, "muted"),
                (self._notes(), 100),
                STRETCH,
                gap=6,
            )
        )

    def refresh(self) -> None:
        super().refresh()
        listed = [wager for wager in self.draft.settle_order if wager in self._titles]
        for wager, title in self._titles.items():
            if wager in listed:
                title = _("{number}. {bet}").format(number=listed.index(wager) + 1, bet=title)
            self._wagers[wager].set_label(title)

    def _is_listed(self, wager: str) -> bool:
        return wager in self.draft.settle_order

    def _toggle(self, wager: str) -> None:
        order = self.draft.settle_order
        (order.remove if wager in order else order.append)(wager)

    def _notes(self) -> QPlainTextEdit:
        notes = QPlainTextEdit(self.draft["notes"])
        notes.setAccessibleName(field_name("notes"))
        notes.setPlaceholderText(_("Your house's own procedure. Study shows it first."))
        notes.setTabChangesFocus(True)
        notes.setStyleSheet(theme.control_style())
        notes.setFont(theme.font(theme.SMALL))
        notes.setMinimumHeight(60)
        notes.setMaximumHeight(260)
        notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        notes.textChanged.connect(lambda: self.set("notes", notes.toPlainText()))
        return notes
