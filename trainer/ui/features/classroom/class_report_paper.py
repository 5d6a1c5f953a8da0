"""The class on one page, for the training manager."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from statistics import median

from trainer.engine.figures import number_text
from trainer.engine.words import sentences
from trainer.language import _, ngettext, pgettext
from trainer.training.classroom.marks import Progress
from trainer.training.classroom.results import ClassResults, TraineeResults, self_reported
from trainer.training.classroom.unit_scores import UnitScore, how_units_are_scored, scored_units
from trainer.training.classroom.wording import homework_title
from trainer.training.runs.audition.wording import outcome
from trainer.ui.features.classroom.report_parts import (
    GAP,
    class_details,
    percent_or_dash,
    section,
    titled,
    unit_bars,
)
from trainer.ui.kit.dates import short_date
from trainer.ui.paper.blocks import Block, across, down, framed, text, widened
from trainer.ui.paper.documents import OnePage
from trainer.ui.paper.tables import ROW_GAP, SMALL_TYPE, table_rows

_MOST_TRAINEES = 30  # beyond this, only those who most need help are named
_NAMED_IN_A_LARGE_CLASS = 20
_LATEST_SET = 3  # pieces of homework, and tests


def class_report(results: ClassResults) -> OnePage:
    return OnePage(_("Class report"), results.name, results.day, partial(_lay_out, results))


def _lay_out(results: ClassResults, width: float) -> Block:
    small_print = sentences(self_reported(), how_units_are_scored(results.standard))
    parts = [
        titled(_("Class report"), class_details(results), width),
        _figures(results, width),
        _units(results, width),
        _set_work(results, width),
        _trainees(results, width),
        text(small_print, SMALL_TYPE, width),
    ]
    return down(parts, GAP)


def _figures(results: ClassResults, width: float) -> Block:
    everyone, padding = results.trainees, 8
    figures = {
        _("Trainees"): len(everyone),
        _("Ready for the audition"): sum(each.is_ready for each in everyone),
        _("With a weak unit"): sum(bool(each.weak_units(results.standard)) for each in everyone),
        _("Not started"): sum(not each.answers for each in everyone),
    }
    room = (width - padding * (len(figures) - 1)) / len(figures) - 2 * padding
    boxes = (
        down([text(number_text(count), 22, bold=True), text(meaning, SMALL_TYPE + 1, room)])
        for meaning, count in figures.items()
    )
    return across((framed(widened(box, room), padding) for box in boxes), padding)


def _units(results: ClassResults, width: float) -> Block:
    totals, notes = {}, {}
    for unit in scored_units(results.game):
        scores = [each.units[unit.id] for each in results.trainees]
        totals[unit.id] = UnitScore(sum(s.right for s in scores), sum(s.asked for s in scores))
        if count := sum(score.is_weak(results.standard) for score in scores):
            notes[unit.id] = ngettext("{count} weak", "{count} weak", count).format(count=count)
    title = _("Units (the line marks the standard, {standard}%)").format(standard=results.standard)
    return section(title, width, unit_bars(results.game, totals, notes, results.standard, width))


def _middle(scores: Sequence[int | None]) -> str:
    marked = [score for score in scores if score is not None]
    return percent_or_dash(int(median(marked)) if marked else None)


def _set_work(results: ClassResults, width: float) -> Block:
    rows, everyone = [], len(results.trainees)
    for index, homework in list(enumerate(results.homework))[-_LATEST_SET:]:
        standings = [each.homework[index] for each in results.trainees]
        done = [each for each in standings if each.progress is Progress.DONE]
        rows.append(
            [
                _("Homework: {title}").format(title=homework_title(results.game, homework)),
                short_date(date.fromordinal(homework.due)),
                _out_of(len(done), everyone),
                str(sum(not each.is_below_standard for each in done)),
                _middle([each.score for each in done]),
            ]
        )
    for index, test in list(enumerate(results.tests))[-_LATEST_SET:]:
        sat = [each.tests[index] for each in results.trainees if each.tests[index].result]
        rows.append(
            [
                _("Test: {title}").format(title=test.title),
                short_date(date.fromordinal(test.day)),
                _out_of(len(sat), everyone),
                str(sum(bool(each.result and each.result.passed) for each in sat)),
                _middle([each.score for each in sat]),
            ]
        )
    if not rows:
        return Block(0, 0)
    header = [
        "",
        _("Date"),
        pgettext("a column of trainees", "Done"),
        pgettext("a column of trainees", "Passed"),
        # Translators: the median.
        _("Middle score"),
    ]
    listing = down(table_rows(header, (9, 2, 3, 2, 3), rows, width), ROW_GAP)
    return section(_("Latest homework and tests"), width, listing)


def _out_of(count: int, whole: int) -> str:
    return _("{right} of {count}").format(right=count, count=whole) if whole else "–"


def _trainees(results: ClassResults, width: float) -> Block:
    shown, title, others = results.trainees, _("Trainees"), ""
    if len(shown) > _MOST_TRAINEES:
        shown = sorted(shown, key=partial(_need, results.standard))[:_NAMED_IN_A_LARGE_CLASS]
        title, count = _("Trainees who most need help"), len(results.trainees) - len(shown)
        others = ngettext(
            "The workbook lists these and {count} other trainee.",
            "The workbook lists these and {count} other trainees.",
            count,
        ).format(count=count)
    header = [_("Trainee"), _("Readiness"), _("Weak units"), _("Homework done")]
    header += [_("Tests passed"), _("Mock audition"), _("Last practice")]
    rows = [_line(each, results.standard) for each in shown]
    listing = down(table_rows(header, (21, 13, 6, 10, 8, 21, 8), rows, width), ROW_GAP)
    return section(title, width, listing, text(others, SMALL_TYPE, width))


def _need(standard: int, trainee: TraineeResults) -> tuple[int, int]:
    """Returns a key that sorts the trainees in most need first.

    Those who have not started get no priority: they are counted at the top of the page.
    """
    return -len(trainee.weak_units(standard)), -trainee.report.requirements


def _line(trainee: TraineeResults, standard: int) -> list[str]:
    report = trainee.report
    return [
        trainee.name,
        report.readiness,
        str(len(trainee.weak_units(standard))) if trainee.answers else "–",
        _out_of(trainee.homework_done, len(trainee.homework)),
        _out_of(trainee.tests_passed, len(trainee.tests)),
        outcome(report.audition) if report.audition else "–",
        short_date(report.last_practice) if report.last_practice else "–",
    ]
