"""One narrated hand, dealt under the trainee's rules, that explains the table's words."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand
from trainer.engine.outcomes import Choice
from trainer.engine.phases import Phase
from trainer.engine.settlement import settle
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import ANTE, PLAY, Stakes
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.hands import Wanted, hands_from, shapes_where
from trainer.training.questions.scene import (
    Scene,
    dealer_row,
    face_down,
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
        if game.precedes(Phase.QUALIFY, Phase.FOLDS):
            return dealer.strength == player.strength
        return not game.qualifies(dealer)

    return player, plainest(pushes, player.cards)


def narrated_hand(game: Game) -> list[TourStep]:
    (player, dealer), words, stake = _hands(game), words_for(game), game.rules.limits.low
    settlement = settle(game, player.cards, dealer.cards, Stakes(stake, stake))
    ante, play = (staked_spot(game, wager, stake) for wager in (ANTE, PLAY))
    hidden = dealer_row(dealer.cards, int(game.shows_up_card))
    scene = Scene(read_row(game, _("Player"), player), hidden, spots=(ante,))
    betting = _(
        "Each player puts up a first bet, the Ante, before any card is seen: here {ante}. "
        "They play against the dealer, never against each other."
    ).format(ante=game.rules.money(stake))
    steps = [
        TourStep(_("The Ante"), betting, face_down(scene)),
        TourStep(_("Three cards each, and nobody draws"), words.basics, scene),
    ]
    for phase in game.phases:
        if phase is Phase.FOLDS:
            scene = replace(scene, spots=(ante, play))
            steps.append(TourStep(_("Play or fold"), _deciding(game), scene))
        elif phase is Phase.QUALIFY:
            scene = replace(scene, dealer=read_row(game, _("Dealer"), dealer))
            steps.append(TourStep(_("The dealer must qualify"), _qualifying(game, dealer), scene))
    settling = _(
        "The dealer takes a losing bet and pays a winning Ante or Play the same again. "
        "A push is neither: the bet stays with the player."
    )
    scene = settled_scene(game, settlement, words.explain_showdown(player, dealer), _("Player"))
    return [*steps, TourStep(_("Take, push or pay"), settling, scene)]


def _deciding(game: Game) -> str:
    return sentences(
        _("To fold is to give up the Ante. To stay in, the player adds a second bet, the Play."),
        _("It can be from the Ante up to the maximum.")
        if game.offers_maximum
        else _("It equals the Ante."),
        _("This hand is worth playing."),
    )


def _qualifying(game: Game, dealer: Hand) -> str:
    words = words_for(game)
    rule = _("Hands are compared only if the dealer qualifies, with {hand} or better.")
    held = _("This dealer has {hand}.").format(hand=words.name(dealer))
    return sentences(rule.format(hand=words.qualifier), words.explain_miss(), held)
