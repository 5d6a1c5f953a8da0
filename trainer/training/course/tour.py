"""The first hand: the trainee deals and pays one under their rules, and meets its words."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.explaining import explain_wager, wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import Wager
from trainer.engine.stakes import ANTE, PLAY
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.course.tour_deal import first_deal
from trainer.training.drills.strategy.chart_wording import choice_label
from trainer.training.games import hand_topic
from trainer.training.model.scene import (
    Scene,
    Spot,
    dealer_row,
    read_row,
    settled_spot,
    staked_spot,
)
from trainer.training.table.calling import CALL_QUALIFYING
from trainer.training.table.decisions import TAKE_FOLD
from trainer.training.table.opening import CLOSE_BETTING, DEAL_OWN
from trainer.training.table.script import (
    steps_of_a_round,
)
from trainer.training.table.settling import SETTLE_BET


class TourMove(Struct, frozen=True):
    label: str
    correction: str = ""  # for a wrong one, which does not go on


class TourStep(Struct, frozen=True):
    title: str
    text: str
    scene: Scene
    moves: tuple[TourMove, ...]  # one thing to do, or the answers to a question


def narrated_hand(game: Game) -> list[TourStep]:
    return list(_Narrator(game).steps())


class _Narrator:
    """Writes the steps of the first hand. Each shows the felt as the one before left it."""

    def __init__(self, game: Game) -> None:
        self._game, self._words, self._money = game, words_for(game), game.rules.money
        self._stakes, self._settlement = first_deal(game)
        player, dealer = self._settlement.player, self._settlement.dealer
        self._showdown = self._words.explain_showdown(player, dealer)
        self._scene = Scene(
            read_row(game, _("Player"), player), dealer_row(dealer.cards, int(game.shows_up_card))
        )
        self._spots: dict[str, Spot] = {}

    def steps(self) -> Iterator[TourStep]:
        for step in steps_of_a_round(self._game):
            if step is CLOSE_BETTING:
                yield self._betting()
            elif step is DEAL_OWN:
                yield self._reading()
            elif step is TAKE_FOLD:
                yield self._deciding()
                self._stake(PLAY)
            elif step is CALL_QUALIFYING:
                yield from self._qualifying()
            elif step is SETTLE_BET:
                yield from self._settling()
            elif step.is_in_the_first_hand and (told := step.narration(self._game)):
                yield self._step(told.title, told.text, step.label)
        yield self._ending()

    def _settling(self) -> Iterator[TourStep]:
        yield self._comparing()
        yield self._paying_the_main_bets()
        for wager in self._settlement.wagers:
            if wager.id in (ANTE, PLAY):
                self._pay(wager)
        bonuses = [wager for wager in self._settlement.wagers if wager.id not in (ANTE, PLAY)]
        for wager in bonuses:
            yield self._paying_a_bonus(wager)
            self._pay(wager)

    def _step(self, title: str, text: str, *moves: TourMove | str) -> TourStep:
        in_order = (self._spots.get(wager.id) for wager in self._settlement.wagers)
        scene = replace(self._scene, spots=tuple(spot for spot in in_order if spot))
        made = (TourMove(move) if isinstance(move, str) else move for move in moves)
        return TourStep(title, text, scene, tuple(made))

    def _stake(self, wager: str) -> None:
        self._spots[wager] = staked_spot(self._game, wager, self._stakes.on(wager))

    def _pay(self, wager: Wager) -> None:
        self._spots[wager.id] = settled_spot(self._game, wager)

    def _betting(self) -> TourStep:
        told = [
            _(
                "You are the dealer, and each player plays against you. "
                "Their first bet is the Ante: here {ante}."
            ).format(ante=self._money(self._stakes.ante))
        ]
        self._stake(ANTE)
        for bet, stake in self._stakes.bets.items():
            self._stake(bet)
            side_bet = _("This player also has {stake} on a side bet, the {bet}.")
            title = wager_title(self._game.rules, bet)
            told.append(side_bet.format(stake=self._money(stake), bet=title))
        step = self._step(_("The Ante"), sentences(*told), _("Deal the cards"))
        return replace(step, scene=Scene(spots=step.scene.spots))

    def _reading(self) -> TourStep:
        player = self._settlement.player
        held = _("This player has {hand}.").format(hand=self._words.name(player))
        lesson = _(hand_topic(self._game, player).lesson)
        text = f"{sentences(held, lesson)}\n\n{self._words.basics}"
        return self._step(_("Three cards each, and nobody draws"), text, _("Next"))

    def _deciding(self) -> TourStep:
        text = sentences(
            _(
                "To fold is to give up the Ante. "
                "To stay in, the player adds a second bet, the Play."
            ),
            _("It can be from the Ante up to the maximum.")
            if self._game.offers_maximum
            else _("It equals the Ante."),
            _("What would you do with this hand?"),
        )
        fold = TourMove(choice_label(Choice.FOLD), _("This hand is too good to give up. Play it."))
        return self._step(_("Play or fold"), text, choice_label(Choice.PLAY), fold)

    def _qualifying(self) -> Iterator[TourStep]:
        words, dealer = self._words, self._settlement.dealer
        rule = _("Hands are compared only if the dealer qualifies, with {hand} or better.")
        rule = rule.format(hand=words.qualifier)
        text = sentences(
            rule, words.explain_miss(), _("A bet that pushes is neither paid nor taken.")
        )
        yield self._step(_("The dealer must qualify"), text, _("Turn your cards"))
        self._scene = replace(self._scene, dealer=read_row(self._game, _("Dealer"), dealer))
        held = _("You have {hand}.").format(hand=words.name(dealer))
        enough = sentences(_("You do qualify."), words.qualifying_rule())
        yield self._step(
            _("Do you qualify?"), sentences(rule, held), _("Yes"), TourMove(_("No"), enough)
        )

    def _comparing(self) -> TourStep:
        text = sentences(_("You qualify, so the higher hand wins."), self._words.basics)
        dealer = TourMove(_("The dealer"), self._showdown)
        return self._step(_("The showdown: who wins?"), text, dealer, _("The player"))

    def _paying_the_main_bets(self) -> TourStep:
        self._scene = replace(self._scene, banner=self._showdown)
        text = _(
            "The player wins. The Ante and the Play each pay 1 to 1: "
            "you put the same amount beside each bet."
        )
        return self._step(_("Pay the Ante and the Play"), text, _("Pay both bets"))

    def _paying_a_bonus(self, wager: Wager) -> TourStep:
        rules, due = self._game.rules, wager.handed_over
        title = _("The {bet} wins too").format(bet=wager_title(rules, wager.id))
        text = sentences(
            explain_wager(self._game, self._settlement, wager.id),
            _("How much do you pay on {stake}?").format(stake=self._money(wager.stake)),
        )
        correction = _("This bet wins {amount}.").format(amount=self._money(due))
        amounts = {due, due + wager.stake, wager.stake if due != wager.stake else 3 * due}
        moves = (
            TourMove(self._money(amount), "" if amount == due else correction)
            for amount in sorted(amounts)
        )
        return self._step(title, text, *moves)

    def _ending(self) -> TourStep:
        total = sum(wager.handed_over for wager in self._settlement.wagers)
        text = _(
            "You paid {total} in all. Every bet ends in one of three ways. You pay a winner, "
            "you take a loser, or it is a push: the bet stays with the player."
        ).format(total=self._money(total))
        return self._step(_("You have dealt your first hand"), text, _("Start practising"))
