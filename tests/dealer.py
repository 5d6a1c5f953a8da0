"""A scripted dealer, who sees only what the prompt shows of a table and holds one belief."""

from trainer.engine.stakes import Stakes
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.paying import answer_for
from trainer.training.questions.prompt import TableMove


def stake_on(seat, wager):
    return sum(chip for spot in seat.spots if spot.wager == wager for chip in spot.chips)


class Dealer:
    def __init__(self, game, belief=TRUTH):
        self.game, self.belief = game, belief
        self._accepted = {}  # each seat's stakes, as they were before any was taken

    def move(self, prompt):
        scene, ask = prompt.scene, prompt.ask
        offered = [option.answer for option in ask.options]
        seats = [seat for seat in scene.seats if seat.spots]
        if "deal" in offered:
            self._accepted = {}
            return self._wrong_bet(seats) or "deal"
        if any(len(hand.cards) != 3 for hand in [scene.dealer, *seats]):
            return "floor"
        if not isinstance(ask, TableMove):
            hand = self.belief.hand(self.game, scene.dealer.cards)
            if "yes" in offered:
                return "yes" if self.belief.qualifies(self.game, hand) else "no"
            return self.belief.call(hand)
        if "turn" in offered and (wrong := self._wrong_play(seats)):
            return wrong
        for seat in seats:
            self._accepted.setdefault(seat.number, self._stakes(seat))
        if "turn" in offered:
            return self._lost_by_a_fold(seats) or "turn"
        if not scene.in_hand:
            return f"open {seats[-1].number}"
        return self._settle(scene.seats[scene.in_hand - 1], scene.dealer.cards)

    def _stakes(self, seat):
        bets = {
            s.wager: sum(s.chips) for s in seat.spots if s.chips and s.wager not in ("ante", "play")
        }
        return Stakes(stake_on(seat, "ante"), stake_on(seat, "play"), bets)

    def _wrong_bet(self, seats):
        for seat in seats:
            for spot in seat.spots:
                limits = (self.game.rules.bet(spot.wager) or self.game.rules).limits
                if not limits.low <= sum(spot.chips) <= limits.high:
                    return f"{seat.number} {spot.wager} flag"
        return None

    def _wrong_play(self, seats):
        for seat in seats:
            ante, play = stake_on(seat, "ante"), stake_on(seat, "play")
            most = max(ante, self.game.rules.limits.high) if self.game.offers_maximum else ante
            if play and not ante <= play <= most:
                return f"{seat.number} play flag"
        return None

    def _lost_by_a_fold(self, seats):
        for seat in seats:
            for spot in seat.spots if seat.note == "folded" else ():
                if spot.wager == "ante" or self.game.rules.bet(spot.wager).forfeit_on_fold:
                    return f"{seat.number} {spot.wager} take"
        return None

    def _settle(self, seat, dealer):
        if self.game.decks == 1 and len({*seat.cards, *dealer}) < 6:
            return "floor"
        waiting = [spot for spot in seat.spots if spot.key]
        wagers = [spot.wager for spot in waiting]
        nets = self.belief.nets(self.game, seat.cards, dealer, self._accepted[seat.number], wagers)
        for spot in waiting:
            if spot.chips or nets[spot.wager]:
                action = answer_for(self.game, spot.wager, nets[spot.wager])
                return f"{seat.number} {spot.wager} {action}"
        return "done"
