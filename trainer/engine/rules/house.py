"""A house's rules, as frozen values. Each game adds its own options."""

from fractions import Fraction

from msgspec import Struct

from trainer.engine.money import format_money


class Limits(Struct, frozen=True):
    """The least and the most that may be staked, in cents."""

    low: int
    high: int

    def __contains__(self, stake: int) -> bool:
        return self.low <= stake <= self.high


class BetRules(Struct, frozen=True):
    """One side bet as this house offers it."""

    id: str
    pays: tuple[tuple[str, int], ...]  # (line, pay to 1), best hand first
    limits: Limits
    staked: bool = True
    follows_ante: bool = False  # paid on the Ante, or staked at just that amount
    forfeit_on_fold: bool = True
    alone: bool = False
    max_pay: int | None = None


class Rules(Struct, frozen=True, kw_only=True):
    """What every game's rules hold."""

    id: str
    name: str
    game: str
    limits: Limits
    seats: int
    currency: str
    bets: tuple[BetRules, ...]

    def bet(self, bet_id: str) -> BetRules | None:
        return next((bet for bet in self.bets if bet.id == bet_id), None)

    @property
    def staked_bets(self) -> tuple[BetRules, ...]:
        return tuple(bet for bet in self.bets if bet.staked)

    @property
    def unstaked_bets(self) -> tuple[BetRules, ...]:
        return tuple(bet for bet in self.bets if not bet.staked)

    def limits_paid_on(self, terms: BetRules) -> Limits:
        """The limits on the amount that a bet's pay is worked out from."""
        return self.limits if terms.follows_ante else terms.limits

    def money(self, cents: int | Fraction, *, signed: bool = False) -> str:
        return format_money(cents, self.currency, signed=signed)


class RuleOption(Struct, frozen=True):
    """A key of the rule file that takes one of a few values."""

    key: str
    field: str  # the attribute of the game's rules that holds it
    values: tuple[str | int | bool, ...]
