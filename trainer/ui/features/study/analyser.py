"""Any cards and stakes: how the seat is settled, and what each choice is worth."""

from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.engine.cards import Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE
from trainer.engine.money import amount_to_type, parse_typed_amount
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.settlement import Settlement, settle
from trainer.engine.solver.seat_values import call_values, seat_values
from trainer.engine.solver.solver import solve
from trainer.engine.stake_checks import check_bets
from trainer.engine.stakes import Stakes, lost_on_a_fold
from trainer.engine.words import sentences
from trainer.language import _, pgettext
from trainer.training.drills.strategy.advice_wording import reasons, what_decides
from trainer.training.drills.strategy.chart_wording import chart_sentence, choice_label
from trainer.training.model.scene import scene_so_far
from trainer.training.skills.dealing.hands import shuffled_cards
from trainer.training.study.actions import action_scene, main_reason, settled_lines
from trainer.training.study.round import envy_cards, example_cards
from trainer.ui.felt.card_chooser import CardChooser
from trainer.ui.felt.felt import Felt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import sentence
from trainer.ui.kit.fields import LatinField
from trainer.ui.kit.layout import STRETCH, Item, Panel, Scroller, Slot, column, row
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.reasons_view import ReasonsView

_TONES = {Outcome.WIN: "right", Outcome.PUSH: "text", Outcome.LOSE: "wrong"}
_NARROWEST_FIELD, _SCROLL_BAR = 76, 14
_TALLEST_RESULT = 250  # the felt has the rest
_say = partial(Text, size=theme.SMALL, wrap=True)


def _line(about: str, figure: str, tone: str = "text") -> QLayout:
    return row((_say(about), 1), Text(figure, theme.BODY - 1, tone, bold=True))


def _panel(*items: Item) -> Panel:
    return Panel(column(*items, gap=5, margin=12))


class Analyser(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._settled, self._advice, self._felt = game, Slot(), Slot(), Felt()
        progressive = game.rules.progressive
        self._has_envy = bool(progressive and progressive.envy)
        names = [_("Player's cards"), _("Dealer's cards"), *[_("Another seat")] * self._has_envy]
        self._chooser = CardChooser(names, game.decks)
        self._chooser.changed.connect(self._work_out)
        buttons = row(
            Button(pgettext("to deal", "Deal"), "D", self._deal, Style.SMALL),
            Button(_("Fold or play"), "F", self._fold_or_play, Style.SMALL),
            Button(_("Clear"), "Esc", self._chooser.set_hands, Style.SMALL),
            gap=6,
        )
        inputs = column(self._chooser, buttons, self._stake_form(), self._advice, STRETCH, gap=8)
        self._below = Scroller(column(self._settled, STRETCH))
        self._below.setMaximumHeight(_TALLEST_RESULT)
        outputs = column((self._felt, 5), (self._below, 4), gap=8)
        self._inputs = Scroller(inputs)
        self._inputs.setMinimumWidth(buttons.minimumSize().width() + _SCROLL_BAR)
        self.setLayout(row((self._inputs, 3), (outputs, 4), gap=theme.GAP))
        self._chooser.set_hands([*example_cards(game), envy_cards(game)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._chooser.keep_deck_within(self._inputs.width() - _SCROLL_BAR)

    def _stake_form(self) -> QLayout:
        rules = self._game.rules
        self._ante = LatinField(_("Ante"), amount_to_type(rules.limits.low))
        self._play = LatinField(pgettext("the bet", "Play"))
        self._play.setPlaceholderText(_("= Ante"))
        # One that must equal the Ante starts empty, or changing the Ante would be refused.
        self._bets = {
            terms.id: LatinField(
                bet_title(terms), "" if terms.follows_ante else amount_to_type(terms.limits.low)
            )
            for terms in rules.staked_bets
        }
        form = QGridLayout()
        form.setVerticalSpacing(3)
        for index, field in enumerate((self._ante, self._play, *self._bets.values())):
            down, across = divmod(index, 2)
            field.setFont(theme.font(theme.SMALL))
            field.setMinimumWidth(_NARROWEST_FIELD)
            field.textChanged.connect(self._work_out)
            form.addWidget(Line(field.accessibleName(), theme.SMALL), down, across * 2)
            form.addWidget(field, down, across * 2 + 1)
        for across, share in enumerate((3, 2, 3, 2)):
            form.setColumnStretch(across, share)
        return form

    def _deal(self) -> None:
        cards = shuffled_cards(self._game, Random(), count=3 * HAND_SIZE)
        self._chooser.set_hands([cards[n : n + HAND_SIZE] for n in range(0, len(cards), HAND_SIZE)])

    def _fold_or_play(self) -> None:
        self._play.setText("" if self._play.text() == "0" else "0")

    def _work_out(self) -> None:
        self._advice.put(None)
        try:
            self._settled.put(self._analyse())
        except InputError as error:
            self._felt.show_scene(scene_so_far(self._game, (), (), Stakes()))
            self._settled.put(_panel(_say(sentence(error), tone="wrong")))

    def _stakes(self) -> Stakes:
        amount = partial(parse_typed_amount, currency=self._game.rules.currency)
        ante = amount(self._ante.text() or "0", self._ante.accessibleName())
        play = amount(self._play.text(), self._play.accessibleName()) if self._play.text() else ante
        bets = {bet: amount(f.text() or "0", f.accessibleName()) for bet, f in self._bets.items()}
        return Stakes(ante, play, {bet: stake for bet, stake in bets.items() if stake})

    def _analyse(self) -> Panel | QLayout:
        """Shows the seat, and returns as much analysis as the cards so far allow."""
        game, stakes = self._game, self._stakes()
        player, dealer, *others = hands = self._chooser.hands()
        check_dealt(sum(hands, ()), game.decks)
        self._felt.show_scene(scene_so_far(game, player, dealer, stakes))
        if len(player) < HAND_SIZE:
            return _panel(_say(_("Click the player's three cards, or type them.")))
        can_choose = dealer or not game.shows_up_card
        advice = [self._advice_view(player, dealer, stakes)] if can_choose else []
        if len(dealer) < HAND_SIZE:
            how = (
                _("Now the dealer's three cards. The first is the one that is face up.")
                if game.shows_up_card
                else _("Now the dealer's three cards.")
            )
            read = words_for(game).explain_hand(game.hand(player))
            return column(_panel(_say(sentences(read, how))), *advice, gap=8)
        self._advice.put(advice[0])  # it makes way for the settlement
        whole = [cards for cards in others if len(cards) >= HAND_SIZE]
        settlement = settle(game, player, dealer, stakes, whole)
        self._felt.show_scene(action_scene(game, settlement))
        return self._settled_view(settlement)

    def _settled_view(self, settlement: Settlement) -> Panel:
        game, reason = self._game, main_reason(self._game, settlement)
        lines = settled_lines(game, settlement)
        envy = _("To see envy, give another seat its three cards.")
        return _panel(
            *([_say(reason, bold=True)] if reason else []),
            *(_line(line.about, line.action, _TONES[line.outcome]) for line in lines),
            _line(_("In all, for the player"), game.rules.money(settlement.net, signed=True)),
            *([_say(envy, tone="muted")] if self._has_envy and not settlement.others else []),
        )

    def _advice_view(self, player: Cards, dealer: Cards, stakes: Stakes) -> Panel:
        game, money = self._game, self._game.rules.money
        advice = solve(game).advise(player, dealer[0] if game.shows_up_card else None)
        stakes = replace(stakes, ante=stakes.ante or game.rules.limits.low)
        check_bets(game, stakes)
        worth = seat_values(game, advice, stakes)
        average = (
            _("The player's average result, with the side bets:")
            if stakes.bets
            else _("The player's average result, on an Ante of {amount}:")
        )
        values = (
            _line(
                _("{choice} (best)").format(choice=choice_label(choice))
                if value == max(worth.values())
                else choice_label(choice),
                money(value, signed=True),
            )
            for choice, value in worth.items()
        )
        chart = _("The chart says: {line}").format(line=chart_sentence(game, advice.chart_line))
        forfeits = _("The chart ignores side bets that a fold loses. These figures count them.")
        found, endings = reasons(game, advice, stakes.ante), ReasonsView(shows_the_chart=False)
        endings.reasons = found
        endings.setAccessibleName(found.in_words)
        told = sentences(
            found.misses,
            chart,
            what_decides(game, advice, call_values(game, advice, Stakes(stakes.ante)), Choice.PLAY),
            forfeits if any(lost_on_a_fold(game, bet) for bet in stakes.bets) else "",
        )
        return _panel(
            heading(_("Play or fold?")),
            _say(average.format(amount=money(stakes.ante)), tone="muted"),
            *values,
            endings,
            _say(told, tone="muted"),
        )
