"""Which way round the table a house settles, in words."""

from trainer.engine.rules.house import Rules
from trainer.language import _


def settling_direction(rules: Rules) -> str:
    if rules.deals_from_right:
        return _("Settle from your left to your right, finishing each seat before the next.")
    return _("Settle from your right to your left, finishing each seat before the next.")
