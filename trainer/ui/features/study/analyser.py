"""Any cards and stakes: what each choice is worth, and how the seat is settled."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.engine.cards import DECK, RANKS, SUITS, Card, parse_cards
from trainer.engine.errors import InputError
from trainer.engine.explaining import bet_title, explain_wager, wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE
from trainer.engine.money import parse_amount, plain_amount
from trainer.engine.settlement import settle
from trainer.engine.solver.seat_values import seat_values
from trainer.engine.solver.solver import solve
from trainer.engine.stake_checks import check_bets
from trainer.engine.stakes import Stakes, lost_on_a_fold
from trainer.engine.words import capitalised
from trainer.language import _, pgettext
from trainer.training.questions.scene import scene_so_far, settled_scene
from trainer.training.study.advice_wording import chances
from trainer.training.study.chart_wording import chart_sentence, choice_label
from trainer.ui.art.cards import ASPECT, card_pixmap
from trainer.ui.felt.felt import Felt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Control
from trainer.ui.kit.fields import Field
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, Item, Scroller, Slot, column, row
from trainer.ui.kit.painting import painting
from trainer.ui.kit.text import Text

_CARD_WIDTH = 25


class _DeckCard(Control):
    repeats = True

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card = card
        self.set_label(card.spoken)
        self.setFixedSize(QSize(_CARD_WIDTH, round(_CARD_WIDTH * ASPECT)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # by keyboard, cards are typed

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.drawPixmap(0, 0, card_pixmap(self._card, _CARD_WIDTH, self.devicePixelRatioF()))


class Analyser(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._result = game, Slot()
        self._player, self._dealer = Field(_("Player's cards")), Field(_("Dealer's cards"))
        self._ante, self._play = (
            Field(_("Ante"), plain_amount(game.rules.limits.low)),
            Field(pgettext("wager", "Play")),
        )
        self._player.setPlaceholderText(_("as in {cards}").format(cards=_("Th 6d 2c")))
        self._dealer.setPlaceholderText(_("the up card first") if game.shows_up_card else "")
        self._play.setPlaceholderText(_("as the Ante; 0 folds"))
        self._bets = {terms.id: Field(bet_title(terms)) for terms in game.rules.staked_bets}
        form = QGridLayout()
        form.setVerticalSpacing(3)
        for down, field in enumerate(
            (self._player, self._dealer, self._ante, self._play, *self._bets.values())
        ):
            field.setFont(theme.font(theme.SMALL))
            field.textChanged.connect(self._work_out)
            form.addWidget(Text(field.accessibleName(), theme.SMALL), down, 0)
            form.addWidget(field, down, 1)
        clear = Button(_("Clear the cards"), "Esc", self._clear, Look.SMALL)
        inputs = Scroller(column(self._deck(), form, row(clear, STRETCH), STRETCH, gap=6))
        inputs.setFixedWidth((_CARD_WIDTH + 2) * len(RANKS) + 14)
        self._felt = Felt()
        self._felt.setMinimumHeight(230)
        outputs = column((self._felt, 1), (Scroller(column(self._result, STRETCH)), 1))
        self.setLayout(row(inputs, (outputs, 1), gap=theme.GAP))
        self._work_out()

    def _deck(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(2)
        for card in DECK:
            view = _DeckCard(card)
            view.clicked.connect(partial(self._pick, card))
            grid.addWidget(view, SUITS.index(card.suit), RANKS.index(card.rank))
        return grid

    def _pick(self, card: Card, _checked: bool = False) -> None:
        for field in (self._player, self._dealer):
            if len(field.text().replace(",", " ").split()) < HAND_SIZE:
                field.setText(f"{field.text()} {card.printed}".strip())
                return

    def _clear(self) -> None:
        self._player.clear()
        self._dealer.clear()

    def _work_out(self) -> None:
        parts: list[Item] = []
        try:
            self._analyse(parts)
        except InputError as error:
            parts.append(Text(f"{capitalised(str(error))}.", theme.SMALL, "wrong", wrap=True))
        self._result.put(column(*parts, gap=8))

    def _stakes(self) -> Stakes:
        amount = partial(parse_amount, currency=self._game.rules.currency)
        ante = amount(self._ante.text() or "0", _("the Ante"))
        play = amount(self._play.text(), _("the Play")) if self._play.text() else ante
        bets = {bet: amount(f.text() or "0", f.accessibleName()) for bet, f in self._bets.items()}
        return Stakes(ante, play, {bet: stake for bet, stake in bets.items() if stake})

    def _analyse(self, parts: list[Item]) -> None:
        """Adds as much as the cards so far allow."""
        game, money = self._game, self._game.rules.money
        player, dealer, stakes = (
            parse_cards(self._player.text()),
            parse_cards(self._dealer.text()),
            self._stakes(),
        )
        self._felt.show_scene(scene_so_far(game, player, dealer, stakes))
        say = partial(Text, size=theme.SMALL, wrap=True)
        if len(player) < HAND_SIZE or (game.shows_up_card and not dealer):
            how = (
                _("Click the player's three cards, then the dealer's up card, or use the boxes.")
                if game.shows_up_card
                else _("Click the player's three cards, or use the boxes.")
            )
            parts.append(say(how, tone="muted"))
            return
        advice = solve(game).advise(player, dealer[0] if game.shows_up_card else None)
        ante = stakes.ante or game.rules.limits.low
        check_bets(game, replace(stakes, ante=ante))
        worth = seat_values(game, advice, replace(stakes, ante=ante))
        staked = (
            _("Average, with the side bets")
            if stakes.bets
            else _("Average, on an Ante of {amount}")
        )
        values = [
            (
                _("{choice} (best)").format(choice=choice_label(choice))
                if value == max(worth.values())
                else choice_label(choice),
                money(value, signed=True),
            )
            for choice, value in worth.items()
        ]
        parts += [
            say(words_for(game).explain_hand(advice.hand)),
            text_grid(
                (_("Choice"), staked.format(amount=money(ante))),
                values,
            ),
        ]
        parts.append(
            say(
                _("{chances} Chart: {line}").format(
                    chances=chances(game, advice), line=chart_sentence(game, advice.chart_line)
                )
            )
        )
        if any(lost_on_a_fold(game, bet) for bet in stakes.bets):
            parts.append(
                say(_("The chart leaves out side bets that a fold loses. These values count them."))
            )
        if len(dealer) < HAND_SIZE:
            parts.append(say(_("Add the dealer's three cards to settle the seat."), tone="muted"))
            return
        settled = settle(game, player, dealer, stakes)
        self._felt.show_scene(settled_scene(game, settled, "", _("Player")))
        rows = [
            (
                f"{wager_title(game.rules, w.id)}: {explain_wager(game, settled, w.id)}",
                money(w.net, signed=True) if w.net else _("push"),
            )
            for w in settled.wagers
        ]
        parts.append(
            text_grid(
                (_("Wager"), _("Result")), [*rows, (_("Net"), money(settled.net, signed=True))]
            )
        )
