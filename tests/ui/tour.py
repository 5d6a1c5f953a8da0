"""Walks through the whole window, by keys and routes, which are the same in every language.

Each leg yields a name wherever there is something new to look at.
"""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QFileDialog, QMenu, QTabBar

from tests.classwork import a_class, set_a_test, sit_a_test
from tests.learner import Learner
from tests.player import best_call
from tests.playing import NOON, drill_set, store
from tests.school import Computer, School
from tests.ui.user import settle_down
from trainer.engine.outcomes import Choice
from trainer.storage.classroom.teaching import TaughtClass
from trainer.training.classroom.set_work import Homework
from trainer.training.course.activities import DrillQuestions, Lesson, MockAudition, Placement
from trainer.training.course.units import units_of
from trainer.training.drills import DRILLS
from trainer.training.games.mistakes import MISTAKES
from trainer.training.model.answers import Paid
from trainer.training.model.attempt import Timing
from trainer.ui.features.rules.editor import Editor
from trainer.ui.kit.control import Control
from trainer.ui.kit.long_work import Background
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.state.clock import now, today
from trainer.ui.state.preferences import CLASS_SHOWN, MOTION, STRATEGY_FIRST
from trainer.ui.state.routes import ClassRoute, ClassTab, DrillRoute, PageId, ProjectorRoute

TYPED = ("Ana", "Bo", "Cy", "Lee", "Evening", "Friday")  # by people, and so in no language
_MISTAKE = "play-paid-on-miss"


def _let_it_fill():
    for _round in range(3):  # some pages add to themselves after their first paint
        settle_down()


def go(user, route):
    user.window.frame.go(route)
    _let_it_fill()


def practise(database, game, name):
    learner = Learner(game, MISTAKES[_MISTAKE].beliefs[0])
    learner.now = now() - timedelta(days=1)
    for drill in ("read", "qualify", "payout"):
        learner.play(drill_set(game, drill, length=20))
    store(database, name, game, learner.attempts)


def close_dialogs(user):
    while user.front is not user.window:
        user.front.close()
        settle_down()


def tabs(user, name):
    """Every tab of the first bar, or the one view where there is none."""
    for bar in user.visible(QTabBar)[:1]:
        for index in range(bar.count()):
            bar.setCurrentIndex(index)
            _let_it_fill()
            yield f"{name} tab {index}"
        return
    yield name


def visit(user, name, *keys):
    """Wherever the keys lead. A menu's items are all tried, and dialogs are closed again."""
    user.press(*keys)
    user.wait_for_job()
    _let_it_fill()
    yield from tabs(user, f"{name} {' '.join(keys)}")
    items = len(user.front.actions()) if isinstance(user.front, QMenu) else 0
    close_dialogs(user)
    return items


def visit_menu(user, name, key, route):
    go(user, route)
    items = yield from visit(user, name, key)
    for index in range(items):
        go(user, route)
        user.press(key)
        item = user.front.actions()[index]
        if item.isEnabled() and "…" in item.text():
            user.front.setActiveAction(item)
            user.press("Enter")
            if not isinstance(user.front, QFileDialog):
                yield f"{name} {key} item {index}"
        close_dialogs(user)


def _wrong(run, right):
    others = [o.answer for o in getattr(run.prompt.ask, "options", ()) if o.answer != right]
    return Paid(right.cents + 500) if isinstance(right, Paid) else [*others, right][0]


def play(user, name, *, errs=True, most_moves=1000):
    """Shows each kind of prompt once, and errs in it. Without `errs`, it shows only guidance."""
    view, seen = user.view, set()
    run, learner = view.run, Learner(view.run.game)
    for _move in range(most_moves):
        if run.is_over:
            break
        prompt, answer = run.prompt, learner.reply(run)
        keys = tuple(option.key for option in getattr(prompt.ask, "options", ()))
        move = type(getattr(answer, "action", answer))
        kind = prompt.guidance.text if prompt.guidance else (type(prompt.ask), move, keys)
        if kind in seen or not (errs or prompt.guidance):
            run.answer(answer, Timing(NOON, 1))
            continue
        seen.add(kind)
        view.show_prompt()
        yield f"{name} {len(seen)}"
        if not errs:
            run.answer(answer, Timing(NOON, 1))
            continue
        user.visible(AnswerView)[0].answered.emit(_wrong(run, answer))
        if user.view and view.verdict:
            yield f"{name} {len(seen)} verdict"
            view.verdict = None
    if user.view:
        view.ended.emit()
        settle_down()


def welcome(sit_down, database, game):
    user = sit_down(name=None)
    yield "welcome", user
    user.type("Ana")
    user.press("Enter")
    yield "welcome rules", user
    user.leave()
    user = sit_down(rules=game.rules.id, place="practice")
    user.press("F1", "N")
    for step in range(40):
        if user.window.frame.isVisible():
            break
        yield f"first hand {step}", user
        keys = [key for key in user.keys_on_show() if key not in ("Esc", "Backspace")]
        user.press("Space" if "Space" in keys else keys[step % len(keys)])
    user.leave()
    practise(database, game, "Bo")
    user = sit_down(name=None)
    yield "who is practising", user


def _as_ana(walk):
    """A leg that takes place in one window, after a day's practice."""

    def leg(sit_down, database, game):
        practise(database, game, "Ana")
        user = sit_down(rules=game.rules.id, place="practice")
        user.state.prefer(MOTION, False)
        for name in walk(user):
            yield name, user

    leg.__name__ = walk.__name__
    return leg


@_as_ana
def pages(user):
    yield "today"
    for key in ("D", "R", "M", "1", "F1", "Ctrl+K", "Ctrl+R"):
        go(user, PageId.PRACTICE)
        yield from visit(user, "today", key)
    yield from visit(user, "about", "F1", "A")
    yield from visit(user, "backups", "Ctrl+K", "R")
    yield from visit_menu(user, "trainees", "Ctrl+T", PageId.PRACTICE)
    for page in (PageId.DRILLS, PageId.TABLE, PageId.AUDITION):
        go(user, page)
        yield page
        yield from visit(user, page, "O")
    yield from visit(user, "audition", "C")
    for page in (PageId.PROGRESS, PageId.STUDY):
        go(user, page)
        yield from tabs(user, page)


@_as_ana
def house_rules(user):
    go(user, PageId.RULES)
    yield "house rules"
    user.press("N")
    yield "editor start"
    go(user, PageId.RULES)
    user.press("C")
    user.fill(user.window.focusWidget().accessibleName(), "Evening")
    [editor] = user.visible(Editor)
    for step in editor.applying_steps():
        editor.go_to(step)
        while any(each.is_busy for each in user.window.findChildren(Background)):
            settle_down()
        yield f"editor {step}"
    yield from visit(user, "editor", "Esc")
    user.press("Ctrl+S")
    yield "own rules"
    yield from visit(user, "own rules", "D")


@_as_ana
def drills(user):
    for drill in DRILLS.values():
        if drill.applies_to(user.state.game):
            go(user, DrillRoute(drill.id))
            yield from play(user, drill.id, most_moves=12)
    yield "summary"


@_as_ana
def players_seat(user):
    go(user, PageId.PLAY)
    user.press("1")
    while any(each.is_busy for each in user.window.findChildren(Background)):
        settle_down()
    yield "play"
    user.press("Space")
    run = user.view.run
    yield from visit(user, "seat", "F1")
    for hand in range(4):
        if "4" in user.keys_on_show():
            yield f"seat {hand} building"
            user.press("4")
        yield f"seat {hand}"
        user.press("P" if best_call(run) is Choice.FOLD else "F")
        yield f"seat {hand} warned"
        user.press(*["Backspace", "P"] if hand else ["Space"])
        yield f"seat {hand} settled"
        user.press("B")
        yield f"seat {hand} bets"
        user.press("Space", "CH"[hand % 2])
    user.view.ended.emit()
    yield "sitting's end"
    yield from visit(user, "sitting's end", "M")
    yield from visit(user, "sitting's mistakes", "Enter")
    user.state.prefer(STRATEGY_FIRST, True)
    for page in (PageId.PRACTICE, PageId.PROGRESS):
        go(user, page)
        yield f"a player's {page}"
    if DRILLS["exceptions"].applies_to(run.game):
        go(user, PageId.DRILLS)
        yield from visit(user, "exceptions", "W")


@_as_ana
def lessons(user):
    for unit in units_of(user.state.game):
        for part in range(len(unit.lessons)):
            user.window.frame.page.begin(Lesson(unit.id, part))
            yield from play(user, f"lesson {unit.id} {part}", errs=False)
    yield "lesson's end"
    yield from visit(user, "day's end", "S")
    user.window.frame.page.begin(Placement())
    yield "placement"


@_as_ana
def table_and_audition(user):
    go(user, PageId.TABLE)
    user.press("3")  # a shift, with a guide
    yield from visit(user, "table", "F1")
    yield from play(user, "table", most_moves=80)
    yield "table's end"
    go(user, PageId.AUDITION)
    user.press("Enter")
    yield "audition offer"
    user.press("Enter")
    yield from visit(user, "audition", "Esc")
    yield from play(user, "audition")
    yield "audition result"
    go(user, PageId.AUDITION)
    yield "past auditions"


def classroom(sit_down, database, game):
    user = sit_down("Lee", game.rules.id, "class")
    for name in tabs(user, "no class"):
        yield name, user
    yield from ((name, user) for name in visit(user, "no class", "Enter"))
    school_class = a_class(database, game.rules, "Ana", "Bo", "Cy")
    _test, code = set_a_test(database, school_class, "read", day=today())
    activities = (DrillQuestions("read", 20), MockAudition())
    TaughtClass(database, school_class).save_homework(
        Homework(id="tonight", activities=activities, due=today())
    )
    for name, questions in (("Ana", None), ("Bo", 1)):
        practise(database, game, name)
        sit_a_test(database, name, code, questions=questions)
    user.state.prefer(CLASS_SHOWN, school_class.id)
    yield from ((name, user) for name in _class_tabs(user))
    user.leave()
    user = sit_down("Cy", game.rules.id, "practice")
    yield "today in a class", user


def laptop(sit_down, database, game):
    with TemporaryDirectory() as place, School(Path(place)) as school:
        school.office("Ana", "Bo", rules=game.rules)
        Computer(database).sync(school.stick)
        user = sit_down(name=None)
        for keys in (["1"], ["1", "F2"]):
            yield from ((name, user) for name in visit(user, "taking a name", *keys))
        user.leave()
        user = sit_down("Cy", game.rules.id, "practice")
        yield from ((name, user) for name in visit_menu(user, "joining", "Ctrl+T", PageId.PRACTICE))
        user.leave()
        user = sit_down("Ana", game.rules.id, "class")
        yield "a class without its key", user
        for key in ("Enter", "L", "F5"):
            yield from ((name, user) for name in visit(user, "a laptop", key))
        school.replace_the_stick()
        yield from ((name, user) for name in visit(user, "no stick", "F5"))
        user.leave()


def _class_tabs(user):
    for tab in ClassTab:
        route = ClassRoute(tab=tab)
        go(user, route)
        yield f"class {tab}"
        page = user.window.frame.page
        keys = [c.key for c in user.visible(Control) if c.isEnabled() and page.isAncestorOf(c)]
        for key in dict.fromkeys(keys):
            if key not in ("", "S", "Ctrl+L", "Ctrl+P", "F4") and not key.isdigit():
                user.press(key)
                user.wait_for_job()
                if not isinstance(user.front, QFileDialog) and user.window.frame.page is page:
                    is_dialog = user.front is not user.window
                    name = f"class {tab} {key}"
                    yield from tabs(user, name) if is_dialog else [name]
                close_dialogs(user)
                user.state.hides_names = None  # which showing a code changes
                go(user, route)
                user.window.resize(1024, 560)  # which the projector changes
    yield from visit_menu(user, "trainee", "F4", ClassRoute())
    yield from visit_menu(user, "classes", "Ctrl+L", ClassRoute())


@_as_ana
def projector(user):
    go(user, ProjectorRoute(_MISTAKE))
    user.window.showNormal()  # a projector of the smallest size
    user.window.resize(1024, 560)
    for step in range(8):
        user.press("Space")
        yield f"slide {step}"
    yield from visit(user, "projector", "K")
    user.press("Esc")
    yield from visit(user, "projector", "C")


LEGS = (welcome, pages, house_rules, drills, players_seat, lessons, table_and_audition)
LEGS += (classroom, laptop, projector)
