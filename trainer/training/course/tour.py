"""One narrated hand, dealt under the trainee's rules, that explains the table's words."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.cards import Cards
from trainer.engine.game import Choice, Game, Hand, Outcome
from trainer.engine.settlement import explain_showdown, settle
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import ANTE, PLAY, Stakes
from trainer.engine.words import listed
from trainer.training.dealing.hands import Wanted, hands_from, shapes_where
from trainer.training.questions.scene import (
    CardRow,
    Scene,
    dealer_row,
    qualifier_banner,
    read_row,
    settled_scene,
    staked_spot,
)
from trainer.training.skills.topics import hand_topic


class TourStep(Struct, frozen=True):
    title: str
    text: str
    scene: Scene


def _hands(game: Game) -> tuple[Hand, Hand]:
    """A plain hand worth playing, and a dealer's hand that leaves something to push."""
    rng = Random(1)

    def plainest(wanted: Wanted, taken: Cards = ()) -> Hand:
        plain = shapes_where(game, lambda hand: wanted(hand) and not hand_topic(game, hand).trap)
        return next(hands_from(game, rng, plain or shapes_where(game, wanted), taken, evenly=False))

    def worth_playing(hand: Hand) -> bool:
        choices = (line.band(hand).choice for line in solve(game).chart)
        return game.qualifies(hand) and Choice.FOLD not in choices

    player = plainest(worth_playing)

    def pushes(dealer: Hand) -> bool:
        # Where a miss voids the round before the Play is bet, a tie shows the push instead.
        return dealer.strength == player.strength if game.redeals else not game.qualifies(dealer)

    return player, plainest(pushes, player.cards)


def narrated_hand(game: Game) -> list[TourStep]:
    player, dealer = _hands(game)
    stake = game.rules.limits.low
    amount = game.rules.money(stake)
    settlement = settle(game, player.cards, dealer.cards, Stakes(stake, stake))
    ante, play = (staked_spot(game, wager, stake) for wager in (ANTE, PLAY))
    dealt = Scene(
        read_row(game, "Player", player),
        dealer_row(dealer.cards, int(game.shows_up_card)),
        qualifier_banner(game),
        (ante,),
    )
    played = replace(dealt, spots=(ante, play))
    play_size = "from the Ante up to the maximum" if game.offers_maximum else "equal to the Ante"
    must_qualify = (
        f"Hands are compared only if the dealer qualifies, with {game.qualifier} or better. "
        f"If not, {game.explain_miss()}."
    )
    decide = TourStep(
        "Play or fold",
        "To fold is to give up the Ante. To stay in, the player adds a second bet, the Play, "
        f"{play_size}. This hand is worth playing.",
        played,
    )
    if game.redeals:
        checked = f"{must_qualify} So the dealer checks before anyone decides. This one qualifies."
        middle = [TourStep("The dealer must qualify", checked, dealt), decide]
    else:
        missed = f"{must_qualify} This dealer has only {game.name(dealer)}."
        turned = replace(played, dealer=read_row(game, "Dealer", dealer))
        middle = [decide, TourStep("The dealer must qualify", missed, turned)]
    pushed = [f"the {wager.title}" for wager in settlement.wagers if wager.outcome is Outcome.PUSH]
    return [
        TourStep(
            "The Ante",
            f"Each player puts up a first bet, the Ante, before any card is seen: here {amount}. "
            "They play against the dealer, never against each other.",
            replace(
                dealt, player=CardRow("Player", (None,) * 3), dealer=dealer_row(dealer.cards, 0)
            ),
        ),
        TourStep("Three cards each, and nobody draws", game.basics, dealt),
        *middle,
        TourStep(
            "Take, push or pay",
            "The dealer takes a losing bet and pays a winning Ante or Play the same again. "
            "A push is neither: the bet stays with the player"
            + (
                f", as {listed(pushed)} {'does' if len(pushed) == 1 else 'do'} here."
                if pushed
                else "."
            ),
            settled_scene(game, settlement, explain_showdown(game, player, dealer), "Player"),
        ),
    ]
