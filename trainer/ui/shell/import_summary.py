"""What an import brought, as a short table."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.exchange.imported import Imported, Work
from trainer.storage.people.trainees import Trainee
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, Item, Scroller, column

_MOST_ROWS = 60
_WIDTH, _MOST_HEIGHT = 620, 340


def work_table(work: Sequence[Work]) -> list[Item]:
    """Returns a table with a row for each person with new work, however many files it was in."""
    answers, auditions = Counter[Trainee](), Counter[Trainee]()
    for each in work:
        answers[each.trainee] += each.new_attempts
        auditions[each.trainee] += each.new_auditions
    new_here = {each.trainee for each in work if each.is_new}
    changed = [each for each in answers if answers[each] or auditions[each] or each in new_here]
    rows = [
        (
            _("{name} (new here)").format(name=each.name) if each in new_here else each.name,
            number_text(answers[each]),
            number_text(auditions[each]),
        )
        for each in sorted(changed, key=lambda each: each.name.casefold())
    ]
    if rest := rows[_MOST_ROWS:]:
        more = ngettext("And {count} more trainee", "And {count} more trainees", len(rest))
        rows[_MOST_ROWS:] = [(more.format(count=number_text(len(rest))), "", "")]
    headings = (_("Trainee"), _("New answers"), _("New tests and auditions"))
    items: list[Item] = [text_grid(headings, rows)] if rows else []
    if same := len(answers) - len(changed):
        words = ngettext(
            "{count} trainee had nothing new.", "{count} trainees had nothing new.", same
        )
        items.append(paragraph(words.format(count=number_text(same)), "muted"))
    return items


def show_summary(window: QWidget, result: Imported) -> None:
    refusals = (_("Refused: {problem}").format(problem=line) for line in result.refused)
    lines = [*(paragraph(each, "wrong") for each in refusals), *work_table(result.work)]
    title = _("Imported") if result.done else _("Nothing was imported")
    summary_dialog(window, title, [*lines, *map(paragraph, result.notes)]).open()


def summary_dialog(window: QWidget, title: str, items: Sequence[Item]) -> Dialog:
    lines = column(*items, STRETCH)
    scroller = Scroller(lines)
    scroller.setMinimumHeight(min(_MOST_HEIGHT, lines.totalHeightForWidth(_WIDTH - 60) + 4))
    dialog = Dialog(window, title, (scroller, 1))
    dialog.setMinimumWidth(_WIDTH)
    return dialog
