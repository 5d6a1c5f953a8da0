"""A scripted dealer, who sees only what the prompt shows of a table.

One who holds the truth asks the oracle; one with a mistaken belief asks that.
"""

from tests import oracle
from tests.house import document_of
from trainer.engine.outcomes import Call
from trainer.engine.stakes import Stakes
from trainer.training.drills import DRILLS
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.answers import (
    Amount,
    FlagBet,
    Gesture,
    HandCall,
    OpenSeat,
    Paid,
    PickedCards,
    PointedAt,
    Qualifies,
    SettleWager,
    Unpaid,
)
from trainer.training.questions.prompt import TableMove


def stake_on(seat, wager):
    return sum(chip for spot in seat.spots if spot.wager == wager for chip in spot.chips)


def action(net, *, staked=True):
    if net > 0:
        return Paid(net)
    return Unpaid.NOTHING_DUE if not staked else Unpaid.TAKE if net else Unpaid.PUSH


class Dealer:
    def __init__(self, game, belief=TRUTH, house=None):
        self.game, self.belief, self.house = game, belief, house or document_of(game)
        self._accepted = {}  # each seat's stakes, as they were before any was taken

    def call(self, cards):
        if self.belief is TRUTH:
            return HandCall(oracle.kind(self.house, cards))
        return HandCall(self.belief.call(self.belief.hand(self.game, cards)))

    def qualifies(self, cards):
        if self.belief is TRUTH:
            return Qualifies.of(oracle.qualifies(self.house, cards))
        return Qualifies.of(self.belief.qualifies(self.game, self.belief.hand(self.game, cards)))

    def nets(self, player, dealer, stakes, wagers):
        if self.belief is not TRUTH:
            return self.belief.nets(self.game, player, dealer, stakes, wagers)
        result = oracle.settle(self.house, player, dealer, stakes.ante, stakes.play, stakes.bets)
        return {wager: result.get(wager, 0) for wager in wagers}

    def move(self, prompt):
        scene, ask = prompt.scene, prompt.ask
        offered = [option.answer for option in ask.options]
        seats = [seat for seat in scene.seats if seat.spots]
        if Gesture.DEAL in offered:
            self._accepted = {}
            return self._outside_its_limits(seats, lambda wager: True) or Gesture.DEAL
        if any(len(hand.cards) != 3 for hand in [scene.dealer, *seats]):
            return Gesture.CALL_FLOOR
        if not isinstance(ask, TableMove):
            return (self.qualifies if Qualifies.YES in offered else self.call)(scene.dealer.cards)
        turning = Gesture.TURN_CARDS in offered
        if turning and (wrong := self._outside_its_limits(seats, lambda wager: wager == "play")):
            return wrong
        for seat in seats:
            self._accepted.setdefault(seat.number, self._stakes(seat))
        if turning:
            return self._lost_by_a_fold(seats) or Gesture.TURN_CARDS
        if not scene.in_hand:
            return OpenSeat(seats[-1].number)
        return self._settle(scene.seats[scene.in_hand - 1], scene.dealer.cards)

    def _stakes(self, seat):
        bets = {
            s.wager: sum(s.chips) for s in seat.spots if s.chips and s.wager not in ("ante", "play")
        }
        return Stakes(stake_on(seat, "ante"), stake_on(seat, "play"), bets)

    def _outside_its_limits(self, seats, to_check):
        for seat in seats:
            for spot in seat.spots:
                low, high = oracle.limits(self.house, spot.wager, stake_on(seat, "ante"))
                if to_check(spot.wager) and not low <= sum(spot.chips) <= high:
                    return FlagBet(seat.number, spot.wager)
        return None

    def _lost_by_a_fold(self, seats):
        for seat in seats:
            stakes = self._accepted[seat.number]
            for spot in seat.spots if stakes.ante and not stakes.play else ():
                if oracle.lost_on_a_fold(self.house, spot.wager):
                    return SettleWager(seat.number, spot.wager, Unpaid.TAKE)
        return None

    def _settle(self, seat, dealer):
        if self.house["table"].get("decks", 1) == 1 and len({*seat.cards, *dealer}) < 6:
            return Gesture.CALL_FLOOR
        waiting = [spot for spot in seat.spots if spot.key]
        wagers = [spot.wager for spot in waiting]
        nets = self.nets(seat.cards, dealer, self._accepted[seat.number], wagers)
        for spot in waiting:
            if spot.chips or nets[spot.wager]:
                return SettleWager(seat.number, spot.wager, action(nets[spot.wager]))
        return Gesture.FINISH_SEAT

    def answer(self, question):
        """To a drill's question. The oracle knows the dealer's job, not the player's strategy."""
        player, dealer, stakes, wager = (
            question.player,
            question.dealer,
            question.stakes,
            question.wager,
        )
        match question.drill if self.belief is TRUTH else None:
            case "read" if not (player and dealer):
                return self.call(player or dealer)
            case "qualify":
                return self.qualifies(dealer)
            case "chips":
                return Amount(sum(question.chips))
            case "build":
                return PickedCards.of(player[n] for n in oracle.best_positions(player)[0])
            case "showdown" if not oracle.qualifies(self.house, dealer):
                return Call.NO_QUALIFY
            case "showdown":
                return [Call.PUSH, Call.PLAYER, Call.DEALER][
                    oracle.showdown(self.house, player, dealer)[1]
                ]
            case "payout":
                return action(
                    self.nets(player, dealer, stakes, [wager])[wager], staked=stakes.on(wager)
                )
            case "check":
                nets = self.nets(player, dealer, stakes, question.claimed)
                wrong = (PointedAt(each) for each in nets if nets[each] != question.claimed[each])
                return next(wrong, Gesture.APPROVE)
        return DRILLS[question.drill].answers_of(self.belief, self.game, question)[0]
