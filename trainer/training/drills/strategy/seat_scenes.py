"""One seat from the player's side: as the bets are made, at the call, and once it is settled."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.settlement import Settlement
from trainer.engine.stakes import ANTE, PLAY, Stakes, is_collected
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.model.question import Question
from trainer.training.model.scene import (
    CardRow,
    Scene,
    Spot,
    dealer_row,
    empty_spot,
    read_row,
    settled_spot,
    spot_in_play,
    staked_spot,
)


def _in_order(game: Game, spots: dict[str, Spot]) -> tuple[Spot, ...]:
    """Returns the side bets, the Ante, the Play and any free bonus. The Play keeps its place."""
    rules = game.rules
    spots = {PLAY: empty_spot(game, PLAY)} | spots
    order = [*(t.id for t in rules.staked_bets), ANTE, PLAY, *(t.id for t in rules.unstaked_bets)]
    return tuple(spots[wager] for wager in order if wager in spots)


def with_every_circle(game: Game, scene: Scene) -> Scene:
    """Returns the scene with the circles that hold no bet too, so that none moves between hands."""
    wagers = (ANTE, *(terms.id for terms in game.rules.staked_bets))
    spots = {wager: empty_spot(game, wager) for wager in wagers}
    return replace(scene, spots=_in_order(game, spots | {s.wager: s for s in scene.spots}))


def betting_scene(game: Game, stakes: Stakes) -> Scene:
    spots = tuple(staked_spot(game, wager, stakes.on(wager)) for wager in stakes.wagers)
    return with_every_circle(game, Scene(spots=spots, is_players_view=True))


def deciding_scene(
    game: Game, question: Question, play: int = 0, *, is_read: bool = False
) -> Scene:
    """Returns the cards that the player can see, with their hand's value if it `is_read`."""
    stakes, label = replace(question.stakes, play=play), _("Your hand")
    spots = {
        wager: (spot_in_play if is_collected(game, wager) else staked_spot)(
            game, wager, stakes.on(wager)
        )
        for wager in stakes.wagers
    }
    return Scene(
        read_row(game, label, game.hand(question.player))
        if is_read
        else CardRow(label, question.player),
        dealer_row(question.dealer, question.showing),
        words_for(game).known_when_deciding(),
        _in_order(game, spots),
        is_players_view=True,
    )


def shown_down_scene(game: Game, settlement: Settlement, result: str) -> Scene:
    """Returns both hands face up and every bet settled, beside how that came about."""
    words, dealer = words_for(game), settlement.dealer
    if settlement.folded:
        how = _("You folded.")
    elif settlement.void:
        how = sentences(_("The dealer does not qualify."), _("The cards are dealt again."))
    elif not game.qualifies(dealer):
        how = _("The dealer does not qualify.")
    else:
        how = words.explain_comparison(settlement.player, dealer)
    return Scene(
        read_row(game, _("Your hand"), settlement.player),
        read_row(game, _("Dealer"), dealer),
        sentences(how, result),
        _in_order(game, {wager.id: settled_spot(game, wager) for wager in settlement.wagers}),
        is_players_view=True,
    )
