"""A question as the projector shows it: asked, then answered, one step at a time."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.explaining import explain_wager, wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Standing
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import Settlement
from trainer.engine.stakes import (
    ANTE,
    ENVY,
    PLAY,
    in_house_order,
    is_collected,
    is_unstaked,
    open_wagers,
)
from trainer.engine.words import labelled, sentences
from trainer.language import _
from trainer.training.drills import DRILLS
from trainer.training.drills.arithmetic import how_to_pay
from trainer.training.drills.check import Check
from trainer.training.drills.payout import Payout
from trainer.training.drills.seats import hands_as_read, seat_scene, settlement_of, true_spot
from trainer.training.drills.showdown import Showdown
from trainer.training.model.paying import due_action, what_to_do
from trainer.training.model.prompt import ChooseOne, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import AnyScene, Scene, Spot, empty_spot, spot_in_play
from trainer.training.model.verdict import Verdict, praise
from trainer.training.skills.mistakes.belief import TRUTH
from trainer.training.study.actions import action_spot


class Slide(Struct, frozen=True):
    scene: AnyScene
    headline: str
    text: str = ""
    wager: str = ""  # the one whose turn it is
    is_question: bool = False
    is_warning: bool = False  # it shows a mistake


def slides_for(game: Game, question: Question) -> list[Slide]:
    if question.drill in (Payout.id, Check.id):
        return list(_Seat(game, question).slides())
    prompt, verdict = _prompt(game, question), _solved(game, question)
    options = prompt.ask.options if isinstance(prompt.ask, ChooseOne) else ()
    offered = "   ·   ".join(option.label for option in options)
    finding = _finding(verdict)
    if isinstance(verdict.expected, Choice):  # whose verdict speaks to the one who chose
        finding = next(option.label for option in options if option.answer == verdict.expected)
    banner = verdict.scene.banner if isinstance(verdict.scene, Scene) else ""
    call = banner if question.notes or question.chips else ""
    return [
        Slide(prompt.scene, prompt.text, offered, is_question=True),
        Slide(verdict.scene, sentences(finding, call), sentences(verdict.why, verdict.footnote)),
    ]


def _prompt(game: Game, question: Question) -> Prompt:
    return DRILLS[question.drill].prompt(game, question)


def _solved(game: Game, question: Question) -> Verdict:
    drill = DRILLS[question.drill]
    return drill.judge(game, question, drill.answers_of(TRUTH, game, question)[0])


def _finding(verdict: Verdict) -> str:
    """Returns a verdict's headline without its praise, since nobody has answered."""
    return verdict.headline.removeprefix(praise("")).strip()


class _Seat:
    """The slides for a seat: the hands are read, then each wager is settled in house order."""

    def __init__(self, game: Game, question: Question) -> None:
        self._game, self._question = game, question
        self._settlement: Settlement = settlement_of(game, question)
        stakes = question.stakes
        wagers = list(question.claimed) or open_wagers(game, stakes)
        if question.others or question.wager == ENVY:
            wagers.append(ENVY)
        self._wagers = in_house_order(game, wagers)
        self._spots = {wager: self._waiting(wager) for wager in self._wagers}
        if question.claimed:
            claimed = _prompt(game, question).scene
            assert isinstance(claimed, Scene)
            self._spots |= {spot.wager: replace(spot, key="") for spot in claimed.spots}
        self._hands = seat_scene(game, replace(question, wager=""), ())
        self._has_showdown = bool(stakes.ante) and not self._settlement.folded

    def slides(self) -> Iterator[Slide]:
        if self._question.claimed:
            yield Slide(self._scene(), _prompt(self._game, self._question).text)
        elif self._has_showdown:
            yield Slide(self._scene(), _("Read both hands. What is the result?"), is_question=True)
            yield self._showdown()
        for wager in self._wagers:
            yield self._asked(wager)
            yield self._settled(wager)
        yield Slide(self._scene(), self._summing_up())

    def _scene(self, hands: Scene | None = None) -> Scene:
        return replace(hands or self._hands, spots=tuple(self._spots.values()))

    def _waiting(self, wager: str) -> Spot:
        """Returns an unsettled spot with its amount: chips cannot be counted across a room."""
        game, stake = self._game, self._question.stakes.on(wager)
        if is_unstaked(game, wager):
            return empty_spot(game, wager)
        note = "" if is_collected(game, wager) else game.rules.money(stake)
        return spot_in_play(game, wager, stake, note)

    def _call(self) -> str:
        return _finding(_solved(self._game, replace(self._question, drill=Showdown.id)))

    def _showdown(self) -> Slide:
        words, player, dealer = (
            words_for(self._game),
            self._settlement.player,
            self._settlement.dealer,
        )
        self._hands = Scene(*hands_as_read(self._game, self._settlement, ANTE))
        read = _("The player has {player}. The dealer has {dealer}.").format(
            player=words.name(player), dealer=words.name(dealer)
        )
        why = words.explain_showdown(player, dealer) if self._is_plain() else read
        rule = words.qualifying_rule() if self._settlement.standing.is_a_miss else ""
        return Slide(self._scene(), self._call(), sentences(why, rule))

    def _is_plain(self) -> bool:
        """Says whether the higher hand simply wins. Otherwise the Ante and Play explain it."""
        return self._settlement.standing in (Standing.PLAYER_HIGHER, Standing.DEALER_HIGHER)

    def _asked(self, wager: str) -> Slide:
        game, about = self._game, replace(self._question, drill=Payout.id, wager=wager)
        text = _prompt(game, about).text
        if self._question.claimed:
            text = _("{bet}: did the dealer get it right?")
            text = text.format(bet=wager_title(game.rules, wager))
        hands = seat_scene(game, about, ()) if wager == ENVY else None
        return Slide(self._scene(hands), text, wager=wager, is_question=True)

    def _settled(self, wager: str) -> Slide:
        game, settlement, claimed = self._game, self._settlement, self._question.claimed
        settled = settlement.wager(wager)
        self._spots[wager] = (
            action_spot(game, settled) if settled else true_spot(game, settlement, wager)
        )
        action = what_to_do(game.rules, due_action(game, self._question.stakes, settlement, wager))
        headline = labelled(wager_title(game.rules, wager), action)
        if claimed:
            is_right = claimed[wager] == settlement.net_on(wager)
            found = _("The dealer was right.") if is_right else _("The dealer was wrong.")
            headline = sentences(headline, found)
        scene = self._scene(Scene(*hands_as_read(game, settlement, wager)))
        working = how_to_pay(game.rules, settled) if settled else ""
        return Slide(scene, headline, sentences(self._reason(wager), working), wager)

    def _reason(self, wager: str) -> str:
        """Explains a wager. A reason that tells of both Ante and Play waits for the second."""
        main = [each for each in self._wagers if each in (ANTE, PLAY)]
        if wager in main[:-1] and not self._is_plain():
            return self._call()
        return explain_wager(self._game, self._settlement, wager)

    def _summing_up(self) -> str:
        if self._question.claimed:
            return _finding(_solved(self._game, self._question))
        if not (net := self._settlement.net):
            return _("In all, the player wins nothing and loses nothing.")
        told = (
            _("In all, the player wins {amount}.")
            if net > 0
            else _("In all, the player loses {amount}.")
        )
        return told.format(amount=self._game.rules.money(abs(net)))
