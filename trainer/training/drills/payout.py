"""Payout: take, push or pay one wager."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import HAND_SIZE, Game, Outcome
from trainer.engine.settlement import Settlement, Wager, explain_wager, settle
from trainer.engine.stakes import ANTE, Stakes, is_unstaked, wager_title
from trainer.training.dealing.players import natural_seat
from trainer.training.dealing.staking import StakeLevel, seat_stakes
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief, Mistake
from trainer.training.questions import paying
from trainer.training.questions.prompt import PayAmount, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import (
    CardRow,
    Scene,
    Spot,
    read_row,
    settled_spot,
    unread_spot,
)
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.skill import Skill
from trainer.training.skills.wagers import WagerCase, case_of, wager_cases
from trainer.training.study.arithmetic import shortcut, tidy_cut

_ANSWERS = {Outcome.WIN: "pay", Outcome.PUSH: paying.PUSH, Outcome.LOSE: paying.TAKE}
_PAYING_SHARE = 3  # working out pays is most of the job


def settlement_of(game: Game, question: Question) -> Settlement:
    return settle(game, question.player, question.dealer, question.stakes)


def open_wagers(game: Game, stakes: Stakes) -> list[str]:
    """What there is to settle at a seat: its stakes, and any bonus that might be due."""
    return stakes.wagers + [terms.id for terms in game.rules.unstaked_bets if stakes.play]


def _player_label(settlement: Settlement) -> str:
    return "Player, folded" if settlement.folded else "Player"


def seat_scene(game: Game, question: Question, spots: tuple[Spot, ...]) -> Scene:
    """Both hands face up, unread. Only a fold is told, since no card shows it."""
    settlement, stakes = settlement_of(game, question), question.stakes
    label = _player_label(settlement) if stakes.ante else "Player, no Ante"
    return Scene(
        CardRow("Player, played" if stakes.play else label, question.player),
        CardRow("Dealer", question.dealer),
        "The player folded" if settlement.folded else "",
        spots,
    )


def hands_as_read(game: Game, settlement: Settlement, wager: str) -> tuple[CardRow, CardRow]:
    """A side bet reads the cards in its own way, and no card is left out of it."""
    player, dealer, label = settlement.player, settlement.dealer, _player_label(settlement)
    if wager not in SIDE_BETS:
        return read_row(game, label, player), read_row(game, "Dealer", dealer)
    bet = SIDE_BETS[wager]
    caption = "" if bet.sees_dealer else bet.describe(player, dealer.cards)
    return CardRow(label, player.cards, caption), read_row(game, "Dealer", dealer)


def true_spot(game: Game, settlement: Settlement, wager_id: str) -> Spot:
    if wager := settlement.wager(wager_id):
        return settled_spot(game, wager)
    return Spot(wager_id, wager_title(wager_id), note="None due")


def action_words(game: Game, wager: str, net: int) -> tuple[str, str]:
    """As a thing to do, and as a thing done."""
    if net > 0:
        return f"pay {game.rules.money(net)}", f"paid {game.rules.money(net)}"
    if is_unstaked(game, wager):
        return "nothing is due", "paid nothing"
    return ("take it", "took it") if net else ("push", "pushed")


class Payout(Drill):
    id = "payout"
    title = "Payout"
    blurb = "Take, push or pay one wager, in chips."
    stage = 70
    quick_seconds = 8

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for case in wager_cases(game):
            yield Skill(
                f"{self.id}/{case.id}",
                case.title,
                case.lesson,
                partial(self._deal, game, case),
                _ANSWERS[case.outcome],
                family=case.wager,
                depends_on=case.depends_on,
                weight=2 if case.wager in SIDE_BETS and not case.folds else 1,
                share=_PAYING_SHARE if case.outcome is Outcome.WIN else 1,
            )

    def _deal(self, game: Game, case: WagerCase, rng: Random, level: StakeLevel) -> Question:
        player, dealer = case.deal(rng)
        terms = game.rules.bet(case.wager)
        plays = not case.folds and not game.voids_round(game.hand(dealer))
        stakes = seat_stakes(game, rng, level, [terms] if terms else [], plays=plays)
        if terms and case.at_maximum:
            most = game.rules.limits.high
            stake = most if SIDE_BETS[terms.id].rides_on_ante else terms.limits.high
            stakes = Stakes(most, most if plays else 0, {terms.id: stake} if terms.staked else {})
        return Question(self.id, player, dealer, HAND_SIZE, stakes, case.wager)

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        player, dealer, stakes = natural_seat(game, rng, level)
        return Question(
            self.id, player, dealer, HAND_SIZE, stakes, rng.choice(open_wagers(game, stakes))
        )

    def topic_of(self, game: Game, question: Question) -> str:
        return case_of(game, settlement_of(game, question), question.stakes, question.wager)

    def prompt(self, game: Game, question: Question) -> Prompt:
        wager, stakes, title = question.wager, question.stakes, wager_title(question.wager)
        if is_unstaked(game, wager):
            text, spot = f"{title}: is any due?", unread_spot(ANTE, stakes.ante)
            ask = PayAmount(paying.rack_for(game), (paying.NOTHING_DUE,))
        else:
            text, spot = f"{title}: take, push or pay?", unread_spot(wager, stakes.on(wager))
            ask = PayAmount(paying.rack_for(game), (paying.TAKE_IT, paying.PUSH_IT))
        hint = "To pay, cut chips or type the amount."
        return Prompt(text, seat_scene(game, question, (spot,)), ask, hint, bet=wager)

    def plain_answer(self, question: Question, answer: str) -> str:
        return paying.pay(paying.net_of(answer, 0)) if answer.startswith("pay") else answer

    def shows(self, mistake: Mistake) -> bool:
        return mistake.is_in_settling

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        wager = question.wager
        nets = belief.nets(
            game, question.player, question.dealer, question.stakes, [wager], called=question.called
        )
        return [paying.answer_for(game, wager, nets[wager])]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        settlement, wager_id = settlement_of(game, question), question.wager
        due, given = (
            settlement.net_on(wager_id),
            paying.net_of(answer, question.stakes.on(wager_id)),
        )
        to_do, done = action_words(game, wager_id, due)[0], action_words(game, wager_id, given)[1]
        why, wager = explain_wager(game, settlement, wager_id), settlement.wager(wager_id)
        if given != due:
            loser = "house" if given > due else "player"
            stake = ", stake included" if given * due < 0 else ""
            why += f" The error costs the {loser} {game.rules.money(abs(given - due))}{stake}."
        scene = Scene(
            *hands_as_read(game, settlement, wager_id),
            spots=(true_spot(game, settlement, wager_id),),
        )
        title = wager_title(wager_id)
        return Verdict(
            Grade.of(given == due),
            paying.answer_for(game, wager_id, due),
            f"Right: {to_do}." if given == due else f"{title}: {to_do}. You {done}.",
            why,
            scene,
            cost=given - due,
            footnote=_how_to_pay(game, wager) if wager and due > 0 else "",
            pay_lines=((wager_id, wager.line),) if wager and wager.line else (),
        )


def _how_to_pay(game: Game, wager: Wager) -> str:
    capped = wager.net < wager.stake * wager.pays
    working = "" if capped else f"{shortcut(wager.pays, wager.stake)} "
    return working + tidy_cut(game.rules, wager.net)
