"""The menus that change the rules and the trainee."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.language import _
from trainer.storage.people.trainees import Trainee
from trainer.storage.rules.library import is_built_in
from trainer.training.study.rule_picker import menu_title
from trainer.ui.kit.control import Action
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.long_work import Background
from trainer.ui.state.current import State


def offer_rules(button: QWidget, state: State, show_trouble: Callable[[str], object]) -> None:
    def choose(rules_id: str) -> None:
        show_trouble("")
        try:
            if state.library.find(rules_id) != state.game.rules:
                state.choose_rules(rules_id)
        except InputError as error:
            show_trouble(str(error))

    current, menu = state.game.rules, Menu(button)
    found, problems = state.library.choices(state.game.rules.id)
    own = [rules for rules in found if not is_built_in(rules)]
    for index, rules in enumerate(sorted(found, key=is_built_in)):
        if own and index == len(own):
            menu.addSeparator()
        item = menu.offer(rules.title, partial(choose, rules.id), current=rules == current)
        Background(menu, partial(menu.relabel, item)).calculate(
            partial(menu_title, game_for(rules))
        )
    if current not in found:
        menu.offer(current.name, lambda: None, current=True)
    for problem in problems:
        menu.offer(_("A rule file could not be read…"), partial(show_trouble, problem))
    menu.open()


def offer_trainees(button: QWidget, state: State, open_files: Action) -> None:
    from trainer.ui.features.classroom import people, saving_progress
    from trainer.ui.kit.finding import TraineeMenu
    from trainer.ui.play.signing_in import SignIn

    def save_everyone() -> None:
        state.save_preferences()
        saving_progress.save_everyones_progress(button, state.writes, is_unlocked=state.is_unlocked)

    def switch_to(trainee: Trainee) -> None:
        if trainee != state.trainee:
            SignIn(button, state.database, trainee, state.switch_to).start()

    menu, everyone = TraineeMenu(button), state.trainees.latest_first()
    menu.offer_trainees(_("Who is practising?"), everyone, switch_to, state.trainee)
    menu.addSeparator()
    menu.offer(_("Add a trainee…"), partial(people.add_trainee, button, state, switch_to))
    _offer_class_items(menu, button, state)
    menu.offer(
        _("Save my progress file…"),
        partial(saving_progress.save_progress_file, button, state, state.trainee),
    )
    if len(everyone) > 1:
        menu.offer(_("Save everyone's progress…"), save_everyone)
    menu.offer(_("Open a class, progress or rule file…"), open_files)
    menu.open()


def _offer_class_items(menu: Menu, button: QWidget, state: State) -> None:
    from trainer.storage.people.classes import Classes
    from trainer.ui.play.signing_in import SignIn, classes_open_to

    def done(_trainee: Trainee) -> None:
        state.sync_wanted.emit()
        state.reread()

    sign_in = SignIn(button, state.database, state.trainee, done)
    if state.trainee in Classes(state.database).in_any():
        menu.offer(_("Change my PIN…"), partial(sign_in.choose_a_pin, offers_code=False))
        menu.offer(_("Bring my work from another computer…"), sign_in.ask_for_the_code)
    for school_class in classes_open_to(state.database, state.trainee):
        label = _("Ask to join {name}…").format(name=school_class.name)
        menu.offer(label, partial(sign_in.ask_to_join, school_class))
