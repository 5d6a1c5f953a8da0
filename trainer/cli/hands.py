"""The `advise` and `settle` commands."""

from argparse import Namespace
from functools import partial

from trainer.cli.output import Output, paragraphs, table
from trainer.cli.rule_sets import chosen_game
from trainer.engine.cards import parse_card, parse_cards
from trainer.engine.errors import InputError, quoted
from trainer.engine.explaining import explain_wager, wager_title
from trainer.engine.figures import number_text
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.money import in_units, parse_amount
from trainer.engine.rules.documents import MOST_SEATS
from trainer.engine.rules.house import Rules
from trainer.engine.rules.section import plain_word
from trainer.engine.settlement import Settlement, settle
from trainer.engine.solver.endings import outcomes
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import Stakes
from trainer.language import ENGLISH, _, speaking
from trainer.training.drills.strategy.advice_wording import reasons
from trainer.training.drills.strategy.chart_wording import chart_sentence, choice_label


def advise(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    if game.shows_up_card and arguments.up is None:
        raise InputError(
            _("these rules show one of the dealer's cards: give the up card with --up")
        )
    up = None if arguments.up is None else parse_card(arguments.up)
    advice = solve(game).advise(parse_cards(arguments.player), up)
    ante = game.rules.limits.low
    rows = [
        (
            choice_label(choice),
            _("{value} Antes").format(value="+" * (value >= 0) + number_text(value, 4)),
            _("best") if choice in advice.best else "",
        )
        for choice, value in advice.values.items()
    ]
    text = paragraphs(
        words_for(game).explain_hand(advice.hand),
        table(rows, "<><"),
        _("With an Ante of {amount}:").format(amount=game.rules.money(ante))
        + f"\n{reasons(game, advice, ante).in_words}\n{chart_sentence(game, advice.chart_line)}",
        ""
        if advice.band.choice in advice.best
        else _("These cards are an exception to the chart. The drills accept either answer."),
        words_for(game).values_assume(),
    )
    data = {
        "best": advice.best,
        "ev": {choice: float(value) for choice, value in advice.values.items()},
        "chart": advice.band.choice,
        "outcomes": [
            {"net": float(net), "chance": float(chance)}
            for net, chance in outcomes(game, advice).items()
        ],
    }
    return Output(text, data)


def settle_seat(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    amount = partial(parse_amount, currency=game.rules.currency)
    ante = amount(arguments.ante, "--ante")
    play = 0 if arguments.fold else ante
    if arguments.play is not None:
        play = amount(arguments.play, "--play")
    stakes = Stakes(ante, play, _side_bets(arguments.bet, game.rules.currency))
    meter = None if arguments.meter is None else amount(arguments.meter, "--meter")
    others = list(map(parse_cards, arguments.other))
    _check_progressive(game.rules, meter, len(others))
    player, dealer = parse_cards(arguments.player), parse_cards(arguments.dealer)
    settlement = settle(game, player, dealer, stakes, others, meter)
    # A free bonus is listed only when it pays, and a cap can leave it with nothing.
    wagers = [wager for wager in settlement.wagers if wager.net or stakes.on(wager.id)]
    if settlement.folded and not arguments.fold:
        raise InputError(_("a Play of 0 is not a bet: use --fold"))
    with speaking(ENGLISH):  # JSON is the same in every language
        reasons = {wager.id: explain_wager(game, settlement, wager.id) for wager in wagers}
    data = {
        "result": {wager.id: in_units(wager.net) for wager in wagers},
        "net": in_units(settlement.net),
        "reasons": reasons,
    }
    return Output(_settlement_text(game, settlement), data)


def _check_progressive(rules: Rules, meter: int | None, others: int) -> None:
    if rules.progressive is None and (meter is not None or others):
        raise InputError(_("these rules have no progressive: leave out --meter and --other"))
    if meter == 0:
        raise InputError(_("--meter must be more than 0"))
    if others >= MOST_SEATS:
        raise InputError(_("--other can be given at most {most} times").format(most=MOST_SEATS - 1))


def _side_bets(texts: list[str], currency: str) -> dict[str, int]:
    bets: dict[str, int] = {}
    for text in texts:
        name, equals, amount = text.partition("=")
        if not equals:
            raise InputError(
                _("--bet must look like pair_plus=5, not {text}").format(text=quoted(text))
            )
        if plain_word(name) in bets:
            raise InputError(_("the bet {bet} is given twice").format(bet=quoted(name)))
        bets[plain_word(name)] = parse_amount(amount, f"--bet {quoted(name)}", currency=currency)
    return bets


def _settlement_text(game: Game, settlement: Settlement) -> str:
    money = game.rules.money
    hands = [
        (who, " ".join(hand.cards), words_for(game).caption(hand))
        for who, hand in ((_("Player"), settlement.player), (_("Dealer"), settlement.dealer))
    ]
    wagers = [
        (
            wager_title(game.rules, w.id),
            money(w.stake) if w.stake else "",
            money(w.net, signed=True) if w.net else _("push"),
            explain_wager(game, settlement, w.id),
        )
        for w in settlement.wagers
    ]
    net = (_("Net"), "", money(settlement.net, signed=True), "")
    return paragraphs(
        table(hands, "<<<"),
        table([(_("Bet"), _("Amount"), _("Result"), _("Why")), *wagers, net], "<>><"),
    )
