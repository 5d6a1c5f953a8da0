"""One of every kind of document that the trainer prints."""

from datetime import date

from tests.classwork import class_results
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.auditions import auditions_of
from trainer.training.classroom.worksheets import MIX, PaperSpec, paper_units
from trainer.ui.features.classroom.class_report_paper import class_report
from trainer.ui.features.classroom.sign_off_paper import sign_off_sheet
from trainer.ui.paper.question_papers import Contents, question_papers
from trainer.ui.reports.audition_result import result_sheet

DAY = date(2030, 9, 2)


def reports(database):
    results = class_results(database)
    [sitting] = auditions_of(database, Trainees(database).require("Bo"))
    return [
        class_report(results),
        *(sign_off_sheet(results, each) for each in results.trainees),
        result_sheet(sitting, "Bo", ""),
    ]


def worksheets(game):
    """Of every topic, and a paper test, each with its key."""
    specs = [PaperSpec(is_test=False, number=1, unit=unit, length=6) for unit in paper_units(game)]
    specs.append(PaperSpec(is_test=True, number=1, unit=MIX))
    return [
        each
        for spec in specs
        for part in Contents
        for each in question_papers(game, spec, part, DAY)
    ]
