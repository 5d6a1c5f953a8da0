"""After the last seat: paying any envy, and showing the camera two empty hands."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.phases import Phase
from trainer.engine.settlement import settle_round
from trainer.engine.stakes import ENVY, shares_in_envy
from trainer.language import Translated, _
from trainer.training.drills import DRILLS
from trainer.training.model.answers import (
    Answer,
    Gesture,
    WagerAction,
)
from trainer.training.model.prompt import Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import Thing
from trainer.training.model.table_state import Closed, Table
from trainer.training.model.verdict import Judgement
from trainer.training.skills.mistakes.belief import TRUTH
from trainer.training.table.chips import carry_out
from trainer.training.table.judgement import MoveResult
from trainer.training.table.scenes import Level
from trainer.training.table.step import MadeMove, Narration, RoundStage, Step, Touch
from trainer.training.table.tries import Fate, rule_on


def envy_questions(game: Game, table: Table) -> list[tuple[int, Question]]:
    """If any hand earns envy, returns a question for each seat that is still to be paid it."""
    if any(seat.closed is None for seat in table.seats):  # play was stopped
        return []
    seats = [
        s
        for s in table.seats
        if s.closed is Closed.DONE and shares_in_envy(game, table.dealer, s.stakes)
    ]
    settlements = settle_round(game, [(seat.cards, seat.stakes) for seat in seats], table.dealer)
    if not any(settlement.wager(ENVY) for settlement in settlements):
        return []
    return [
        (
            seat.number,
            Question(
                "payout",
                seat.cards,
                table.dealer,
                HAND_SIZE,
                seat.stakes,
                ENVY,
                called=True,
                others=tuple(hand.cards for hand in settlement.others),
            ),
        )
        for seat, settlement in zip(seats, settlements, strict=True)
        if ENVY not in seat.settled
    ]


class PayEnvy(Step):
    id, stage, key = "envy", RoundStage.CLOSING, "E"
    label = Translated("Pay envy")
    rule = Translated("A hand that pays envy is still face up. Pay the envy after the last seat.")
    is_in_the_first_hand = False

    def is_in(self, game: Game) -> bool:
        return bool(game.rules.progressive and game.rules.progressive.envy)

    def is_due(self, game: Game, table: Table) -> bool:
        return bool(envy_questions(game, table))

    def place(self, game: Game, table: Table) -> tuple[int, str]:
        return envy_questions(game, table)[0][0], ENVY

    def move(self, game: Game, table: Table) -> Answer:
        return TRUTH.action(game, envy_questions(game, table)[0][1])

    def takes(self, made: MadeMove) -> bool:
        return isinstance(made.move, WagerAction) and self.is_due(made.game, made.table)

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        game, action = made.game, made.move
        assert isinstance(action, WagerAction)
        number, question = envy_questions(game, table)[0]
        verdict, tries = (
            DRILLS["payout"].mark(game, question, action),
            table.seat(number).first_tries,
        )
        judged = Judgement(question, action, verdict, number, told=verdict.is_untidy)
        ruling = rule_on(judged, action, is_second_try=ENVY in tries, corrects=made.corrects)
        if ruling.fate is Fate.TAKEN_BACK:
            return ruling.step(table.with_seat(number, first_tries=tries | {ENVY: 0}))
        done = action if ruling.fate is Fate.STANDS else verdict.expected
        assert isinstance(done, WagerAction)
        return ruling.step(carry_out(game, table, number, ENVY, done))

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        number, question = envy_questions(game, table)[0]
        text = _("Seat {seat}: is any envy due?").format(seat=number)
        return replace(DRILLS["payout"].prompt(game, question), text=text)

    def narration(self, game: Game) -> Narration:
        text = _(
            "A hand like this one stays face up. After the last seat, pay envy to each "
            "other seat whose progressive is in action."
        )
        return Narration(_("Pay any envy"), text)


class ClearHands(Touch):
    """The step that ends a round, and also a buy-in, change or a colour-up."""

    id, stage, topic, key, table_key = "clear", RoundStage.CLOSING, "end", "Z", "Space"
    gesture, thing = Gesture.CLEAR_HANDS, Thing.CLOTH
    label = Translated("Clear your hands")
    instruction = Translated("The round is settled.")
    hint = Translated("Show both hands, empty, to the camera.")
    rule = Translated("Nothing is left to do. Show both hands, empty, to the camera.")
    recap = Translated("You cleared your hands.")
    is_in_the_first_hand = False

    def is_at(self, stage: RoundStage) -> bool:
        return stage in (RoundStage.CLOSING, RoundStage.SERVING)

    def is_due(self, game: Game, table: Table) -> bool:
        is_ready = table.service.handed if table.service else table.is_full_round
        return is_ready and not table.hands_clear

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        if table.service != made.table.service:  # the cash has just been dropped for them
            return MoveResult(table)
        return super().mark(made, table)

    def done(self, game: Game, table: Table) -> Table:
        return replace(table, phase=Phase.OVER, hands_clear=True)

    def narration(self, game: Game) -> Narration:
        text = _("Show the camera that both your hands are empty. Then start the next round.")
        return Narration(self.label, text)


PAY_ENVY, CLEAR_HANDS = PayEnvy(), ClearHands()
