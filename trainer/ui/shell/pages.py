"""The pages in the sidebar. Each is imported when first opened, to keep start-up short."""

from trainer.ui.play.page import Page
from trainer.ui.state.routes import PageId


def page_class(page_id: PageId) -> type[Page]:
    match page_id:
        case PageId.PRACTICE:
            from trainer.ui.features.today.page import TodayPage

            return TodayPage
        case PageId.PLAY:
            from trainer.ui.features.play.page import PlayPage

            return PlayPage
        case PageId.AUDITION:
            from trainer.ui.features.audition.page import AuditionPage

            return AuditionPage
        case PageId.DRILLS:
            from trainer.ui.features.drills.page import DrillsPage

            return DrillsPage
        case PageId.TABLE:
            from trainer.ui.features.table.page import TablePage

            return TablePage
        case PageId.PROGRESS:
            from trainer.ui.features.progress.page import ProgressPage

            return ProgressPage
        case PageId.STUDY:
            from trainer.ui.features.study.page import StudyPage

            return StudyPage
        case PageId.RULES:
            from trainer.ui.features.rules.page import RulesPage

            return RulesPage
        case PageId.CLASS:
            from trainer.ui.features.classroom.page import ClassPage

            return ClassPage
        case PageId.PROJECTOR:
            from trainer.ui.features.projector.page import ProjectorPage

            return ProjectorPage
