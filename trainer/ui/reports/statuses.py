"""The statuses of skills, in words."""

from trainer.language import ngettext, pgettext
from trainer.training.skills.learning.skill_record import Status


def status_title(status: Status) -> str:
    return {
        Status.NEW: pgettext("a skill", "new"),
        Status.LEARNING: pgettext("a skill", "learning"),
        Status.SOLID: pgettext("a skill", "solid"),
        Status.DUE: pgettext("a skill", "due"),
    }[status]


def status_count(status: Status, count: int) -> str:
    """Returns words for how many skills have that status."""
    return {
        Status.NEW: ngettext("{count} new", "{count} new", count),
        Status.LEARNING: ngettext("{count} learning", "{count} learning", count),
        Status.SOLID: ngettext("{count} solid", "{count} solid", count),
        Status.DUE: ngettext("{count} due", "{count} due", count),
    }[status].format(count=count)
