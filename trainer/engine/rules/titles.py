"""A rule set's name as it is shown. The name that is stored never changes with the language."""

from trainer.language import N_, _

_BUILT_IN_NAMES = (
    N_("Three Card Blackjack, dealer qualifies on 17"),
    N_("Three Card Blackjack, dealer qualifies on 18"),
    N_("Three Card Poker"),
    N_("Three Card Poker with a progressive"),
    N_("Three Card Poker with bonus bets"),
    N_("Three Card Poker, British table"),
    N_("Three Card Poker, home game"),
    N_("Three Card Poker, one card face up"),
)
_OURS = " (ours)"


def name_of_copy(name: str) -> str:
    return name + _OURS


def rules_title(name: str) -> str:
    """Returns a rule set's name in the language in use. A house's own stays as it was typed."""
    copies = 0
    while name.endswith(_OURS):
        name, copies = name.removesuffix(_OURS), copies + 1
    title = _(name) if name in _BUILT_IN_NAMES else name
    for _copy in range(copies):
        # Translators: the name for an edited copy of a rule set.
        title = _("{name} (ours)").format(name=title)
    return title
