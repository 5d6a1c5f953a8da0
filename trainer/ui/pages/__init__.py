"""The pages in the sidebar. Each is imported when first opened, to keep start-up short."""

from trainer.ui.pages.page import Page


def page_class(page_id: str) -> type[Page]:
    match page_id:
        case "practice":
            from trainer.ui.pages.practice import PracticePage

            return PracticePage
        case "audition":
            from trainer.ui.pages.audition import AuditionPage

            return AuditionPage
        case "drills":
            from trainer.ui.pages.drills import DrillsPage

            return DrillsPage
        case "table":
            from trainer.ui.pages.table import TablePage

            return TablePage
        case "progress":
            from trainer.ui.pages.progress import ProgressPage

            return ProgressPage
        case "study":
            from trainer.ui.pages.study import StudyPage

            return StudyPage
        case "rules":
            from trainer.ui.pages.rules import RulesPage

            return RulesPage
        case "class":
            from trainer.ui.pages.classroom import ClassPage

            return ClassPage
    raise KeyError(page_id)
