import pytest

from tests.dealer import Dealer
from tests.ui.dealing import give
from trainer.training.drills import DRILLS
from trainer.training.model.answers import Amount, HandCall, Paid, PointedAt
from trainer.ui.play.answers.amount_entry import AmountEntry


def open_table(sit_down, rules, job, *settings):
    user = sit_down(rules=rules, place="progress")
    user.click("Table")
    user.set_options(*settings)
    user.click(job)
    return user


def assert_nothing_is_cut_off(user):
    assert user.cut_off() == []
    assert user.window.size().toTuple() == (1024, 560)
    keys = user.keys_on_show()
    assert len(keys) == len(set(keys))
    if user.visible(AmountEntry):
        assert not any(key.isdigit() for key in keys)


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize(
    ("rules", "level", "job"),
    [
        ("blackjack", "On your own", "A shift"),
        ("blackjack", "With a guide", "Take and pay"),
        ("poker-bonus", "On your own", "Take and pay"),
        ("poker-home", "With a guide", "Take and pay"),
        ("poker-progressive", "With a guide", "A shift"),
        ("poker-face-up", "With a guide", "A full round"),
    ],
)
@pytest.mark.slow
@pytest.mark.sweep(6)
def test_whole_rounds_by_keys_alone_or_mouse_alone(sit_down, database, rules, level, job, mouse):
    settings = (
        f"{level}: {job}",
        "Players: 6" if "progressive" in rules else "Players: 7",
        "Bets: Awkward",
        "Things go wrong: Often",
    )
    user = open_table(sit_down, rules, *settings)
    dealer = Dealer(user.state.game)
    while user.view:
        if not mouse:  # the mouse is dealt the same rounds, so once is enough
            assert_nothing_is_cut_off(user)
        if user.view.verdict is None:
            give(user, dealer.reply(user.view.run), mouse=mouse)
        elif mouse:
            user.click("Summary" if user.view.run.is_over else "Next")
        else:
            user.press("Space")
    assert "3 rounds, 0 errors" in user.text()
    assert database.rows("SELECT sum(ends_round), sum(grade = 'wrong') FROM attempts") == [(3, 0)]


@pytest.mark.parametrize("rules", ["blackjack", "poker-bonus", "poker-progressive", "poker-uk"])
@pytest.mark.parametrize("drill", ["read", "qualify", "showdown", "chips", "payout", "check"])
@pytest.mark.slow
@pytest.mark.sweep(14)
def test_each_drill_takes_right_and_wrong_answers(sit_down, rules, drill):
    user = sit_down(rules=rules, place=drill)
    for hand in range(12):
        run = user.view.run
        answer = Dealer(run.game).answer(run.question)
        if hand % 3 == 0:
            others = [option.answer for option in getattr(run.prompt.ask, "options", ())]
            others += map(PointedAt, run.question.claimed)
            others += [{"payout": Paid(300), "chips": Amount(700)}.get(drill, HandCall("7"))]
            answer = next(
                o
                for o in others
                if not DRILLS[drill].judge(run.game, run.question, o).grade.is_right
            )
        assert_nothing_is_cut_off(user)
        give(user, answer, mouse=bool(hand % 2))
        assert user.view.verdict.grade.is_right == bool(hand % 3)
        assert_nothing_is_cut_off(user)
        pays_again = user.view.verdict.onward
        user.press("Space")
        if pays_again:
            give(user, Dealer(run.game).answer(run.question))
            user.press(*["Space"] * bool(user.view.verdict))
    user.press("Esc")
    assert "8 of 12 right" in user.text()


@pytest.mark.journey
def test_any_chips_can_be_cut_and_undone_and_the_largest_pay_typed(sit_down, database):
    user = sit_down(rules="poker-bonus", place="payout")
    user.press("R", "R", "G", "Backspace", "W", "K", "Enter", "Space", "Esc", "Esc", "6")
    user.press("G", *"100000", "Enter", "Space", "Esc", "Esc", "6")
    user.double_click("Cut a 5 chip")
    user.press("Enter")
    assert database.rows("SELECT answer FROM attempts") == [
        ("pay 111",),
        ("pay 100000",),
        ("pay 10",),
    ]


def test_flashed_cards_turn_face_down_and_come_back_with_the_verdict(sit_down, qtbot):
    user = sit_down(rules="poker", place="drills")
    user.set_options("Hide the cards: 0.5 s")
    user.click("Read the hand")
    assert None not in user.cards()
    qtbot.waitUntil(lambda: user.cards() == [None] * 3)
    user.press("1")
    assert None not in user.cards()


def test_a_pay_is_typed_with_a_decimal_comma_and_an_ambiguous_one_is_refused(sit_down, database):
    user = sit_down(rules="poker", place="payout")
    user.press(*"1.000", "Enter")
    assert "could mean 1 or 1000" in user.text()
    user.press(*["Backspace"] * 5, *"7,50", "Enter")
    assert database.rows("SELECT answer FROM attempts") == [("pay 7.50",)]


def test_a_british_trainee_cuts_british_chips(sit_down, database):
    user = sit_down(rules="poker-uk", place="payout")
    user.press("K", "I", "Y", "G", "Enter")  # black, pink and yellow; there is no green
    assert database.rows("SELECT answer FROM attempts") == [("pay 126",)]
