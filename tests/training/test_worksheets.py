"""A key is checked against the oracle, from what is printed: the cards, and the chips' values."""

import pytest

from tests import oracle
from tests.house import BUILT_IN, document_of, house, random_format_2_house
from trainer.engine.explaining import wager_title
from trainer.training.classroom.worksheet_wording import write_paper
from trainer.training.classroom.worksheets import MIX, PaperSpec, deal_paper, paper_units

HOUSES = [*map(house, BUILT_IN), *map(random_format_2_house, (2, 3))]


def nets(rules, question):
    stakes, others = question.stakes, [list(map(str, hand)) for hand in question.others]
    hands = (list(map(str, hand)) for hand in (question.player, question.dealer))
    return oracle.settle(rules, *hands, stakes.ante, stakes.play, stakes.bets, others)


def payout(game, rules, question):
    wager, net = question.wager, nets(rules, question).get(question.wager, 0)
    if wager == "progressive":
        net += question.stakes.on(wager)
        if net and oracle.is_jackpot(rules, wager, list(map(str, question.player))):
            return "Call the floor."
    if net > 0:
        return f"Pay {game.rules.money(net)}."
    if wager == "progressive" or not question.stakes.on(wager):
        return "Nothing is due."
    return "Take it." if net else "Push."


def expected(game, question, printed):
    """None for what the oracle does not know."""
    rules = document_of(game)
    hands = [list(map(str, group.cards)) for group in printed.picture if group.cards]
    chips = [chip.value for group in printed.picture for pile in group.piles for chip in pile]
    notes = [note for group in printed.picture for column in group.notes for note in column]
    match question.drill:
        case "read" if len(hands) == 1:
            return oracle.kind(rules, hands[0]).replace("_", " ").capitalize()
        case "qualify":
            return "Qualifies" if oracle.qualifies(rules, hands[0]) else "Does not qualify"
        case "showdown" if oracle.qualifies(rules, hands[1]):
            return ("Push", "Player wins", "Dealer wins")[oracle.showdown(rules, *hands)[1]]
        case "chips" | "cash" | "colour-up":
            return game.rules.money(oracle.exchanged(notes, chips))
        case "payout":
            return payout(game, rules, question)
        case "pay-table" if question.stakes.ante:
            return payout(game, rules, question).removeprefix("Pay ").removesuffix(".")
    return None


@pytest.mark.parametrize("game", HOUSES)
def test_the_answer_key_agrees_with_the_oracle(game):
    checked = 0
    for unit in paper_units(game):
        spec = PaperSpec(is_test=True, number=1234, unit=unit, length=10)
        printed = write_paper(game, spec, 0).questions
        for question, shown in zip(deal_paper(game, spec, 0), printed, strict=True):
            assert shown.answer
            ticked = [shown.choices[place] for place in shown.right_choices]
            if shown.choices and not shown.blank:
                assert ticked
                assert all(choice in shown.answer for choice in ticked)
            elif question.drill == "payout":
                assert len(ticked) == (not shown.answer.startswith("Pay "))
                assert all(choice.split()[0] in shown.answer for choice in ticked)
            if answer := expected(game, question, shown):
                assert shown.answer == answer, question
                checked += 1
            elif question.drill == "check":
                due = nets(document_of(game), question)
                wrong = [bet for bet, net in question.claimed.items() if net != due.get(bet, 0)]
                assert (shown.answer == "No error") == (not wrong)
                assert all(wager_title(game.rules, bet) in shown.answer for bet in wrong)
    assert checked >= 40


def test_versions_ask_the_same_skills_with_other_cards():
    game, spec = house("poker"), PaperSpec(is_test=True, number=7, unit=MIX, versions=2)
    first, second = (deal_paper(game, spec, version) for version in (0, 1))
    assert sorted(each.skill for each in first) == sorted(each.skill for each in second)
    assert [each.skill for each in first] != [each.skill for each in second]
    assert {each.player for each in first} != {each.player for each in second}
    assert first == deal_paper(game, spec, 0)
