"""Cards and bets for one seat, by clicking or typing. It shows nothing of the result."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.engine.cards import RANKS, SUITS, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.money import amount_to_type, parse_typed_amount
from trainer.engine.stakes import ANTE, NO_STAKES, PLAY, Stakes, follows_ante, limits_on
from trainer.language import _, pgettext
from trainer.training.classroom.own_seat import check_stakes, own_seat
from trainer.training.classroom.slides import Slide, slides_for
from trainer.training.model.scene import scene_so_far
from trainer.training.skills.dealing.hands import shuffled_cards
from trainer.ui.features.projector.slide_picture import SlidePicture
from trainer.ui.felt.card_chooser import CardChooser
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import ASPECT
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import sentence
from trainer.ui.kit.fields import LatinField
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Line, Text

_AROUND_THE_CARDS = 180  # the height of the title and the buttons


class SeatForm(QWidget):
    def __init__(
        self, game: Game, rng: Random, show: Callable[[list[Slide]], object], cancel: Action
    ) -> None:
        super().__init__()
        self._game, self._rng, self._show = game, rng, show
        names = [_("Player's cards"), _("Dealer's cards")]
        if game.rules.progressive and game.rules.progressive.envy:
            names.append(_("Another seat, for envy"))
        self._chooser = CardChooser(names, game.decks)
        self._rows_of_cards = len(SUITS) + len(names)
        self._chooser.changed.connect(self._preview)
        self._picture = SlidePicture(theme.RADIUS)
        self._problem = Text("", theme.HEADING, "wrong", wrap=True)
        # Translators: what the player does.
        choices = {True: _("Plays"), False: _("Folds")}
        self._plays = Switch(_("The player"), "Ctrl+F", choices, True, lambda _to: self._preview())
        deck_buttons = row(
            Button(pgettext("to deal", "Deal"), "Ctrl+D", self._deal, Style.SMALL),
            Button(_("Clear the cards"), "Ctrl+L", self._chooser.set_hands, Style.SMALL),
            STRETCH,
        )
        cards = column(self._chooser, deck_buttons, STRETCH)
        bets = column((self._picture, 1), self._bet_rows(), self._plays, gap=8)
        buttons = row(
            (self._problem, 1),
            Button(_("Back"), "Esc", cancel),
            Button(_("Show it"), "Enter", self._accept, Style.GOLD),
        )
        title = Text(_("Choose the cards and bets"), theme.TITLE, bold=True)
        both = row((cards, 5), (bets, 4), gap=theme.GAP)
        self.setLayout(column(title, (both, 1), buttons, margin=16))
        self._preview()
        for field in self.findChildren(LatinField):
            field.setFont(theme.font(theme.BODY))

    def take_focus(self) -> None:
        self._chooser.findChildren(LatinField)[0].setFocus()

    def _bet_rows(self) -> QLayout:
        rules, grid = self._game.rules, QGridLayout()
        wagers = (ANTE, PLAY, *(terms.id for terms in rules.staked_bets))
        self._fields = {wager: LatinField(wager_title(rules, wager)) for wager in wagers}
        self._fields[ANTE].setText(amount_to_type(rules.limits.low))
        grid.setVerticalSpacing(3)
        for down, (wager, field) in enumerate(self._fields.items()):
            title = field.accessibleName()
            field.setPlaceholderText(_("= Ante") if wager == PLAY else _("No bet"))
            field.textChanged.connect(self._preview)
            grid.addWidget(Line(title), down, 0)
            grid.addWidget(field, down, 1)
            steps = (("−", -1, _("Less on the {bet}")), ("+", 1, _("More on the {bet}")))
            for across, (sign, way, name) in enumerate(steps, 2):
                button = Button(sign, "", partial(self._step, wager, way), Style.PAD)
                button.setAccessibleName(name.format(bet=title))
                button.repeats = True
                grid.addWidget(button, down, across)
        for across, share in enumerate((4, 3, 1, 1)):
            grid.setColumnStretch(across, share)
        return grid

    def _amount(self, wager: str) -> int:
        field, currency = self._fields[wager], self._game.rules.currency
        text = field.text().strip()
        if not text and wager == PLAY:
            return self._amount(ANTE)
        return parse_typed_amount(text or "0", field.accessibleName(), currency=currency)

    def _step(self, wager: str, way: int) -> None:
        """Raises or lowers a bet by its minimum, or by the Ante if it follows the Ante."""
        try:
            ante, amount = self._amount(ANTE), self._amount(wager)
        except InputError:
            ante = amount = 0
        least = limits_on(self._game, wager, ante).low
        step = ante if ante and follows_ante(self._game, wager) else least
        amount = max(0, amount + way * step)
        is_usual = amount == (ante if wager == PLAY else 0)
        self._fields[wager].setText("" if is_usual else amount_to_type(amount))

    def _stakes(self) -> Stakes:
        amounts = {wager: self._amount(wager) for wager in self._fields}
        ante, play = amounts.pop(ANTE), amounts.pop(PLAY)
        bets = {bet: stake for bet, stake in amounts.items() if stake}
        return Stakes(ante, play if self._plays.value else 0, bets)

    def _deal(self) -> None:
        cards = shuffled_cards(self._game, self._rng, count=2 * HAND_SIZE)
        self._chooser.set_hands([cards[:HAND_SIZE], cards[HAND_SIZE:]])

    def _preview(self) -> None:
        """Shows the seat as typed so far, and any fault. A half-typed card is no fault yet."""
        self._problem.setText("")
        stakes = NO_STAKES
        try:
            stakes = self._stakes()
            check_stakes(self._game, stakes)
        except InputError as error:
            self._refuse(error)
        try:
            player, dealer, *_others = hands = self._chooser.hands()
        except InputError:
            return
        try:
            check_dealt(sum(hands, ()), self._game.decks)
        except InputError as error:
            self._refuse(error)
        self._picture.show_slide(Slide(scene_so_far(self._game, player, dealer, stakes), ""))

    def _accept(self) -> None:
        try:
            question = own_seat(self._game, self._chooser.hands(), self._stakes())
        except InputError as error:
            self._refuse(error)
        else:
            self._show(slides_for(self._game, question))

    def _refuse(self, error: InputError) -> None:
        self._problem.setText(sentence(error))

    def resizeEvent(self, event: QResizeEvent) -> None:
        card_height = (self.height() - _AROUND_THE_CARDS) / self._rows_of_cards
        self._chooser.setMaximumWidth(round(card_height / ASPECT * len(RANKS)))
