"""Shows a test's code, large enough to project, and with nobody's marks around it."""

from trainer.language import _
from trainer.training.classroom.set_work import ClassTest
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.text import Text
from trainer.ui.play.page import Page

_CODE_SIZE = 130


def show_code_to_the_room(context: ClassContext, test: ClassTest, go_back: Action) -> None:
    context.state.hides_names = True
    show_code(context.page, test.title, context.taught.code(test), go_back)


def show_code(page: Page, title: str, code: str | None, go_back: Action) -> None:
    if code is None:
        told = _(
            "This test's code was kept on the computer that set it. Type the class key there, "
            "or set a new test here."
        )
        tell(page, _("The code is not on this computer"), told)
        return
    letters = Text(code, _CODE_SIZE, "on_felt", bold=True)
    told = _("On the Audition page, choose Enter a code. Capital letters do not matter.")
    how = Text(told, theme.TITLE, "on_felt", wrap=True)
    for each in (letters, how):
        each.setAlignment(CENTRE)
    felt = Panel(column(STRETCH, letters, how, STRETCH, margin=20), "felt")
    back = Button(_("Back"), "Esc", go_back)
    page.display(column((felt, 1), row(back, STRETCH)), title)
