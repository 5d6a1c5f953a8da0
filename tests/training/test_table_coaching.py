"""The guide, the diagnoses and the look back."""

import pytest
from msgspec.structs import replace

from tests.dealer import Dealer
from tests.house import BUILT_IN, house, random_format_2_house, random_house
from tests.playing import table_run
from tests.training.test_shift import shift
from tests.training.test_table import TO_SETTLE, TWO_SECONDS, Staged, seat
from trainer.training.model.answers import Gesture, OpenSeat, SettleWager, Unpaid
from trainer.training.model.prompt import PayAmount, TableMove
from trainer.training.runs.options import Routine


def follow_the_guide(run):
    """Where to go and what to press come from the screen; the oracle only reads hands and pays."""
    dealer, attempts = Dealer(run.game), []
    while not run.is_over:
        prompt, move = run.prompt, dealer.reply(run)
        ask = prompt.ask
        if isinstance(ask, TableMove):
            move = ask.guide or move
            if isinstance(move, SettleWager):
                assert (move.seat, move.wager) == ask.selected
                offered = [option.answer for option in ask.on_wager]
                assert move.action in offered if isinstance(move.action, Unpaid) else ask.rack
                move = replace(move, approved="waits for the floor" in ask.caution)
            elif isinstance(move, Gesture):
                assert move in [option.answer for option in ask.options]
            elif isinstance(move, OpenSeat):
                assert (ask.opens_seats, prompt.text) == (True, f"Deal to seat {move.seat}.")
            else:
                assert (ask.flags, ask.selected) == (True, (move.seat, move.wager))
        elif isinstance(ask, PayAmount) and getattr(prompt.scene, "exchange", None):
            is_told_to = prompt.hint.startswith("Call the floor")
            move = Gesture.CALL_FLOOR if is_told_to else dealer.answer(run.question)
        attempts += run.answer(move, TWO_SECONDS).attempts
        assert run.misses == []
    return attempts


@pytest.mark.parametrize(
    "game",
    [*map(house, BUILT_IN), *map(random_house, range(6)), *map(random_format_2_house, range(6))],
    ids=lambda game: game.rules.id,
)
@pytest.mark.parametrize("routine", Routine)
@pytest.mark.sweep(12)
def test_following_the_guide_never_earns_an_error(game, routine):
    run = shift(game, 4, guided=True, rounds=5, irregular=60, natural=True, routine=routine)
    assert sum(attempt.ends_round for attempt in follow_the_guide(run)) == 5


def test_the_guide_clears_each_folded_seat_whole_before_the_cards_are_turned():
    folds = (seat(n, cards, play=0, pair_plus=5) for n, cards in ((1, "2s 5d 9h"), (3, "2d 6s 8h")))
    play = Staged("poker", "9s 9d 9c", *folds, guided=True)
    play("deal")
    told = []
    while isinstance(ask := play.run.prompt.ask, TableMove) and ask.guide:
        told.append(play.run.prompt.text)
        assert play(ask.guide) is None
    assert told == [
        "Seat 1 folded: take the Ante.",
        "Seat 1 folded: take the Pair Plus.",
        "Seat 3 folded: take the Ante.",
        "Seat 3 folded: take the Pair Plus.",
        "Turn your cards.",
    ]


def test_the_guide_leads_through_a_jackpot_and_its_envy():
    hands = ("Ah 9d 4c", 10), ("As Ks Qs", 10), ("2h 5d 8c", 0)
    seats = (seat(n, cards, play=play, progressive=5) for n, (cards, play) in enumerate(hands, 1))
    play = Staged("poker-progressive", "3s 3d 9c", *seats, guided=True)
    answers = [each.answer for each in follow_the_guide(play.run) if each.drill == "payout"]
    assert (answers.count("floor"), answers[-3:]) == (1, ["pay 500", "none", "pay 500"])


def test_the_guide_offers_take_and_push_only_where_there_are_chips():
    play = Staged("poker-progressive", "9s 9d 9c", seat(1, "4s 5d Kc", progressive=5), guided=True)
    play(*TO_SETTLE)
    offered = {}
    while not (ask := play.run.prompt.ask).guide:
        offered[ask.selected[1]] = [option.label for option in ask.on_wager]
        assert play(SettleWager(*ask.selected, ask.on_wager[0].answer)) is None
    chips, none = ["Take", "Push"], ["Nothing due"]
    assert offered == {"ante": chips, "play": chips, "ante_bonus": none, "progressive": none}


def test_a_diagnosis_fits_everything_that_was_done_at_the_seat():
    play = Staged("poker", "9s 9d 9c", seat(1, "As 2d 3c", pair_plus=5))
    told = play(*TO_SETTLE, "open 1", "1 play take", "1 ante take", "1 pair_plus pay 30", "done")
    assert ("You skipped the Ante Bonus" in told, "missing the straight" in told.lower()) == (
        True,
        False,
    )


def test_a_straight_missed_on_every_wager_is_not_taken_for_a_skipped_bonus():
    play = Staged("poker", "9s 9d 9c", seat(1, "As 2d 3c", pair_plus=5))
    play(*TO_SETTLE, "open 1", "1 play take", "1 ante take", "1 pair_plus take")
    assert "You skipped the Ante Bonus" not in play("1 pair_plus pay 30", "done")


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_seats_asked_for_all_play_and_most_leave_a_hand_to_settle(rules):
    game = house(rules)
    for count in range(1, game.rules.seats + 1):
        run, dealer = table_run(game, count, seats=count, rounds=3), Dealer(game)
        while not run.is_over:
            scene = run.prompt.scene
            if hasattr(scene, "seats"):
                assert len([seat for seat in scene.seats if seat.spots]) == count
                assert sum("Folded" not in seat.note for seat in scene.seats) > count / 2
            run.answer(dealer.reply(run), TWO_SECONDS)


def test_the_look_back_has_each_error_where_it_happened():
    seats = seat(1, "Ks Kd 2c", play=15), seat(2, "4d 8s Jc", play=0), seat(3, "4s 5d Qc")
    play = Staged("poker", "3s 3d 9c", *seats)
    assert "1 more error" in play("deal", "turn")
    play("pair", "rank 3", "yes", "open 3", "3 play take", "3 ante push")
    play("3 ante push")  # a second try is no second error
    assert "with 3 errors" in play(
        "3 ante_bonus none", "open 1", "1 play pay 10", "1 ante pay 10", "done"
    )
    moments = play.run.prompt.ask.moments
    errors = [(n, m.scene.in_hand, m.scene.spotlight) for n, m in enumerate(moments) if m.is_error]
    assert errors == [(2, 1, "play"), (3, 2, "ante"), (9, 3, "ante")]
    assert moments[0].scene.dealer.cards == ()
    assert moments[8].headline == "Seat 3, Play: You took it."
    assert moments[9].scene.seat(3).cards == seats[2].cards
    assert moments[-1].scene == play.run.prompt.scene
