"""The pages in the sidebar. Each is imported when first opened, to keep start-up short."""

from trainer.ui.play.page import Page


def page_class(page_id: str) -> type[Page]:
    match page_id:
        case "practice":
            from trainer.ui.features.today.page import PracticePage

            return PracticePage
        case "audition":
            from trainer.ui.features.audition.page import AuditionPage

            return AuditionPage
        case "drills":
            from trainer.ui.features.drills.page import DrillsPage

            return DrillsPage
        case "table":
            from trainer.ui.features.table.page import TablePage

            return TablePage
        case "progress":
            from trainer.ui.features.progress.page import ProgressPage

            return ProgressPage
        case "study":
            from trainer.ui.features.study.page import StudyPage

            return StudyPage
        case "rules":
            from trainer.ui.features.rules.page import RulesPage

            return RulesPage
        case "class":
            from trainer.ui.features.classroom.page import ClassPage

            return ClassPage
    raise KeyError(page_id)
