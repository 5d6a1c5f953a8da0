"""Every picture in the handbook is read as a trainee reads it, and checked by the oracle."""

import re
from collections import Counter

import pytest

from tests import oracle
from tests.house import BUILT_IN, document_of, house, random_format_2_house, random_house
from trainer.engine.chips import worth
from trainer.engine.explaining import bet_title, wager_title
from trainer.training.games import teaching_for
from trainer.training.study.chips_and_cash import chips_chapter
from trainer.training.study.pay_tables import pay_tables_chapter
from trainer.training.study.round import round_steps
from trainer.training.study.settling import settling_chapter
from trainer.training.study.strategy import strategy_chapter
from trainer.training.study.trouble import trouble_section

HOUSES = [
    *map(house, BUILT_IN),
    house("poker", {"dealer.qualifies": "A", "showdown.ties": "player", "table.seats": 1}),
    house(  # only a hand that earns a bonus can beat a dealer who qualifies
        "poker",
        {
            "dealer.qualifies": "A",
            "showdown.compare": "top_card",
            "bets.ante_bonus.pays": {"three_of_a_kind": 4, "straight": 3, "flush": 2, "pair": 1},
        },
    ),
    *map(random_house, range(3)),
    *map(random_format_2_house, range(2, 9)),
]
in_every_house = pytest.mark.parametrize("game", HOUSES)


def figures(sections):
    return [figure for section in sections for figure in section.figures]


def titled(things, title):
    return next(each for each in things if each.title.startswith(title))


def amounts(text):
    return [oracle.cents(n.replace(",", "")) for n in re.findall(r"\d[\d,]*(?:\.\d\d)?", text)]


def stake_on(written, wager):
    return oracle.limits(written, "ante" if wager in ("play", "ante_bonus") else wager, 0)[0]


def check_seat(game, player, dealer, actions):
    """`actions` has what the picture says to do, by each wager's printed name."""
    written = document_of(game)
    assert max(Counter(player + dealer).values()) <= written["table"].get("decks", 1)
    offered = written.get("bets", {})
    told = {w: actions.get(wager_title(game.rules, w)) for w in ("ante", "play", *offered)}
    told = {wager: action for wager, action in told.items() if action}
    bets = {
        w: stake_on(written, w) for w in told if w in offered and offered[w].get("staked", True)
    }
    ante = stake_on(written, "ante")
    nets = oracle.settle(written, player, dealer, ante, ante * ("play" in told), bets)
    assert set(nets) <= set(told)
    for wager, action in told.items():
        net = nets.get(wager, 0)
        if wager == "progressive" and oracle.is_jackpot(written, wager, player) and net > 0:
            assert action == "Call the floor"
            continue
        net += bets[wager] if wager == "progressive" else 0
        verb = "Pay" if net > 0 else "Take" if net < 0 else "Push"
        if not net and (wager == "progressive" or wager not in ("ante", "play", *bets)):
            verb = "Nothing"
        assert (action.split()[0], amounts(action)) == (verb, [abs(net)] * bool(net))


@in_every_house
def test_hands_are_named_and_compared_as_the_oracle_does(game):
    written, chapter = document_of(game), teaching_for(game).hands_chapter(game)
    for figure in titled(chapter, "Which hand wins").figures:
        player, dealer = figure.rows[0]
        assert oracle.qualifies(written, dealer.cards)
        shown = ("wins" in player.label) - ("wins" in dealer.label)
        assert oracle.showdown(written, player.cards, dealer.cards) == (shown, shown)
    if written["game"] == "blackjack":
        for figure in titled(chapter, "Finding the total").figures:
            [[hand]] = figure.rows
            assert hand.label == oracle.kind(written, hand.cards).replace("natural", "Blackjack")
            assert (hand.counting or (0, 1, 2)) in oracle.best_positions(hand.cards)
        return
    for section, read in ((chapter[0], oracle.poker_hand), (chapter[3], oracle.best_five)):
        hands = [read(figure.rows[0][0].cards) for figure in section.figures]
        assert hands == sorted(hands, reverse=True)
        for place, (figure, hand) in enumerate(zip(section.figures, hands, strict=True), 1):
            name = hand.entry.label.value.lower().removeprefix("one ")
            assert figure.title.lower().replace("royal", "straight") == f"{place}. {name}"
    for figure in chapter[1].figures:
        is_straight = oracle.poker_kind(figure.rows[0][0].cards) == "straight"
        assert is_straight == ("not" not in figure.title)


@in_every_house
def test_each_seat_is_settled_as_the_oracle_does(game):
    written, (qualifying, *seats, _large) = document_of(game), settling_chapter(game)
    below, above = (figure.rows[0][0].cards for figure in qualifying.figures)
    assert (oracle.qualifies(written, below), oracle.qualifies(written, above)) == (False, True)
    for figure in figures(seats):
        (player, dealer), wagers = figure.rows
        check_seat(game, player.cards, dealer.cards, dict(w.label.splitlines() for w in wagers))
        ours, theirs = (oracle.standing(written, hand.cards) for hand in (player, dealer))
        assert oracle.qualifies(written, dealer.cards) != ("not qualify" in figure.title)
        claims = {
            "The player is higher": ours > theirs,
            "dealer is higher": ours < theirs,
            "dealer wins": ours < theirs,
            "not higher": ours <= theirs,
            "tie": ours == theirs,
            "folds": not any(wager.label.startswith("Play\n") for wager in wagers),
        }
        assert all(holds for words, holds in claims.items() if words in figure.title)


@in_every_house
def test_the_round_is_settled_as_the_oracle_does(game):
    steps = round_steps(game)
    settled = [step for step in steps if step.title in ("Pay a winner", "Take a loser")]
    assert len(settled) == min(2, game.rules.seats)
    for step in settled:
        actions = {spot.title: spot.note for spot in step.scene.spots}
        check_seat(game, step.scene.player.cards, step.scene.dealer.cards, actions)
        assert actions["Ante"].split()[0] == step.title.split()[0]


def test_under_a_redeal_the_dealer_calls_before_anyone_folds():
    def order(rules):
        titles = [step.title for step in round_steps(house(rules))]
        return titles.index("Call your hand") < titles.index("Play or fold")

    assert (order("poker-home"), order("poker")) == (True, False)


@in_every_house
def test_every_line_of_a_pay_table_has_a_hand_that_is_paid_on_it(game):
    written, chapter = document_of(game), pay_tables_chapter(game)
    for terms in game.rules.bets:
        *paid, other = titled(chapter, bet_title(terms)).figures
        listed = written["bets"][terms.id]
        assert len(paid) == len(listed["pays"])
        for figure, line in zip([*paid, other], [*dict(terms.pays), None], strict=True):
            player, dealer, *_none = *(group.cards for group in figure.rows[0]), ()
            reached = oracle.lines_reached(terms.id, player, dealer, listed.get("suit", "?"))
            assert next((each for each in reached if each in listed["pays"]), None) == line
            if figure.text.startswith("On a"):
                stake, pay = amounts(figure.text.splitlines()[0])
                won = oracle.side_bet(written, terms.id, stake, player, dealer)
                assert pay == won + stake * (terms.id == "progressive")
    for figure in figures(section for section in chapter if section.title == "Envy"):
        due = oracle.listed(written, "progressive", "envy", figure.rows[0][0].cards, ())
        assert amounts(figure.text) == [oracle.cents(due)]


@in_every_house
def test_chips_are_worth_what_their_labels_say(game):
    written, chapter = document_of(game), chips_chapter(game)
    for figure in figures([*chapter, trouble_section(game)]):
        for group in (group for row in figure.rows for group in row if amounts(group.label)):
            shown = sum(map(worth, group.piles)) + sum(map(sum, group.notes))
            assert amounts(group.label) == [shown]
    for figure in titled(chapter, "Cash and colour").figures:
        [brought], [given] = figure.rows
        assert amounts(brought.label) == amounts(given.label)
    [_cash], [given] = titled(figures(chapter), "A buy-in").rows
    assert oracle.minimum_bets(written, [chip.value for pile in given.piles for chip in pile]) == 5


def test_chips_are_cut_as_dealers_cut_them():
    cutting = titled(chips_chapter(house("poker")), "Cutting down").figures
    assert {f.title: [len(group.piles[0]) for group in f.rows[0]] for f in cutting} == {
        "6 × $5": [3, 3],
        "7 × $5": [3, 3, 1],
        "8 × $5": [4, 4],
        "9 × $5": [4, 4, 1],
        "13 × $5": [5, 5, 3],
        "10 × $25": [4, 4, 2],
    }


def test_poker_strategy_turns_at_q_6_4():
    shown = figures(strategy_chapter(house("poker")))
    assert [figure.title for figure in shown[:2]] == ["Queen high: Q-6-3", "Queen high: Q-6-4"]
    for [[hand]] in (figure.rows for figure in shown):
        assert (hand.label == "Play") == oracle.worth_playing_at_poker(hand.cards)


def test_the_one_exception_in_blackjack_17_is_three_aces_against_a_two():
    [figure] = titled(strategy_chapter(house("blackjack-17")), "Exceptions").figures
    [[hand, up]] = figure.rows
    assert ([card[0] for card in hand.cards + up.cards], hand.label) == ([*"AAA2"], "Play")


@pytest.mark.slow
def test_face_up_pokers_exceptions_are_summed_up_by_cards_that_bear_them_out():
    game = house("poker-face-up")
    written, shown = document_of(game), titled(strategy_chapter(game), "Exceptions").figures
    assert 1 < len(shown) <= 6
    for [[hand, up]] in (figure.rows for figure in shown):
        dealers = game.dealer_hands(hand.cards, up.cards[0])
        over_folding = sum(sum(oracle.showdown(written, hand.cards, d)) + 1 for d in dealers)
        assert hand.label == ("Play" if over_folding > 0 else "Fold")


def test_a_pay_table_states_its_conditions_and_chances():
    game = house("poker", {"bets.pair_plus.max_pay": 500, "bets.pair_plus.alone": False})
    bonus, pair_plus, _main = pay_tables_chapter(game)
    assert "a player who plays" in bonus.intro
    assert "cannot be the player's only bet" in pair_plus.intro
    assert "at most $500" in pair_plus.intro
    assert "1 hand in 460." in titled(pair_plus.figures, "Straight flush").text
    edges = titled(strategy_chapter(game), "The house edge").intro
    assert "7.28%, if the bet is never lost to a fold. That ignores the maximum" in edges


def test_a_bet_goes_by_the_houses_own_name():
    game = house("poker-uk", {"bets.prime.title": "All Colours"})
    handbook = str([settling_chapter(game), pay_tables_chapter(game), round_steps(game)])
    assert "All Colours" in handbook
    assert "Prime" not in handbook


@pytest.mark.parametrize("suit", ["spades", "hearts", "diamonds", "clubs"])
def test_the_round_shows_envy_that_only_a_jackpot_earns(suit):
    terms = {"bets.progressive.suit": suit, "bets.progressive.envy": {"jackpot_royal": 500}}
    scene = titled(round_steps(house("poker-progressive", terms)), "Pay any envy").scene
    assert sorted(scene.player.cards) == [rank + suit[0] for rank in "AKQ"]
    assert [spot.note for spot in scene.spots] == ["Pay $500"]
