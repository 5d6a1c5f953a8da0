"""The `advise` and `settle` commands."""

from argparse import Namespace

from trainer.cli.output import Output, paragraphs, table
from trainer.cli.rule_sets import chosen_game
from trainer.engine.cards import parse_card, parse_cards
from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.money import in_units, parse_amount
from trainer.engine.rules.section import plain_word
from trainer.engine.settlement import Settlement, settle
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import Stakes
from trainer.training.study.advice_wording import LABELS, chances, chart_sentence


def advise(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    if game.shows_up_card and arguments.up is None:
        raise InputError("these rules show one of the dealer's cards: give the up card with --up")
    up = None if arguments.up is None else parse_card(arguments.up)
    advice = solve(game).advise(parse_cards(arguments.player), up)
    rows = [
        (LABELS[choice], f"{float(value):+.4f} Antes", "best" if choice in advice.best else "")
        for choice, value in advice.values.items()
    ]
    text = paragraphs(
        game.explain_hand(advice.hand),
        table(rows, "<><"),
        f"{chances(game, advice)}\nChart: {chart_sentence(advice.chart_line)}",
        ""
        if advice.band.choice in advice.best
        else "These cards are an exception to the chart. The drills accept either answer.",
        "The values take it that the dealer qualifies; otherwise the round is void."
        if game.redeals
        else "",
    )
    data = {
        "best": advice.best,
        "ev": {choice: float(value) for choice, value in advice.values.items()},
        "chart": advice.band.choice,
    }
    return Output(text, data)


def settle_seat(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    ante = parse_amount(arguments.ante, "--ante")
    play = 0 if arguments.fold else ante
    if arguments.play is not None:
        play = parse_amount(arguments.play, "--play")
    stakes = Stakes(ante, play, _side_bets(arguments.bet))
    settlement = settle(game, parse_cards(arguments.player), parse_cards(arguments.dealer), stakes)
    if settlement.folded and not arguments.fold:
        raise InputError("a Play of 0 is not a bet: use --fold")
    data = {
        "result": {wager.id: in_units(wager.net) for wager in settlement.wagers},
        "net": in_units(settlement.net),
        "reasons": {wager.id: wager.reason for wager in settlement.wagers},
    }
    return Output(_settlement_text(game, settlement), data)


def _side_bets(texts: list[str]) -> dict[str, int]:
    bets: dict[str, int] = {}
    for text in texts:
        name, equals, amount = text.partition("=")
        if not equals:
            raise InputError(f"--bet must look like pair_plus=5, not {quoted(text)}")
        if plain_word(name) in bets:
            raise InputError(f"the bet {quoted(name)} is given twice")
        bets[plain_word(name)] = parse_amount(amount, f"the stake on {quoted(name)}")
    return bets


def _settlement_text(game: Game, settlement: Settlement) -> str:
    money = game.rules.money
    hands = [
        (who, " ".join(hand.cards), game.caption(hand))
        for who, hand in (("Player", settlement.player), ("Dealer", settlement.dealer))
    ]
    wagers = [
        (w.title, money(w.stake), money(w.net, signed=True) if w.net else "push", w.reason)
        for w in settlement.wagers
    ]
    net = ("Net", "", money(settlement.net, signed=True), "")
    return paragraphs(
        table(hands, "<<<"), table([("Wager", "On", "Result", "Why"), *wagers, net], "<>><")
    )
