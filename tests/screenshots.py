"""Makes the manual's pictures by using the real window: python packaging/dev.py screenshots"""

import os
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.classwork import a_class
from tests.dealer import Dealer
from tests.house import house
from tests.learner import Learner
from tests.player import best_call
from tests.playing import drill_set, store
from tests.ui.dealing import give
from tests.ui.user import User
from trainer.engine.outcomes import Choice
from trainer.language import LANGUAGES
from trainer.storage.database.connection import Database
from trainer.training.games.mistakes import MISTAKES
from trainer.training.model.answers import Paid, SettleWager
from trainer.ui.play import run_view
from trainer.ui.state.clock import now

SIZE = (1120, 660)
JPEG_QUALITY = 85
MOST_MOVES = 25
CLASS = {  # each scripted trainee's misunderstanding, and the drill in which it shows
    "Ana Alpha": ("play-paid-on-miss", "payout"),
    "Bo Beta": ("flush-over-straight", "showdown"),
    "Cy Gamma": ("play-paid-on-miss", "payout"),
    "Wei Delta": ("low-straight-missed", "read"),
    "Eva Epsilon": ("flush-over-straight", "showdown"),
    "Zoe Zeta": ("play-paid-on-miss", "payout"),
}


def the_first_evening(database):
    user = User(database, "Ana", "poker", "practice", size=SIZE)
    user.press("D", *["+"] * 7, "Enter")
    yield "today", user
    user.press("Space", "Space")
    yield "lesson", user


def the_first_evening_in(language, database):
    user = User(database, "Ana", "poker", "practice", size=SIZE, language=language)
    user.press("D", *["+"] * 7, "Enter")
    yield f"today-{language}", user


def deal_until(user, is_the_moment):
    user.click("With a guide: Take and pay")
    dealer = Dealer(user.state.game)
    for _ in range(MOST_MOVES):
        if is_the_moment(move := dealer.reply(user.view.run)):
            return
        give(user, move)
    raise AssertionError("this deal no longer has the moment to picture: choose another seed")


def pays_an_ante(move):
    return isinstance(move, SettleWager) and move.wager == "ante" and isinstance(move.action, Paid)


def the_table(database):
    user = User(database, "Ana", "poker-progressive", "drills", seed=8, size=SIZE)
    user.click("Table")
    user.set_options("Players: 6")
    deal_until(user, lambda _move: "Call your hand" in user.text())
    yield "table", user


def a_payout(database):
    user = User(database, "Ana", "poker", "drills", seed=2, size=SIZE)
    user.click("Table")
    deal_until(user, pays_an_ante)
    user.press("Z")
    yield "paying", user


def the_players_seat(database):
    user = User(database, "Ana", "blackjack-17", "drills", size=SIZE)
    user.click("Play", "Bet more on Ace Plus", "Build the hand: Off", "Sit down and play")
    user.press("P" if best_call(user.view.run) is Choice.FOLD else "F")
    yield "play", user


def the_class(database):
    game = house("poker")
    for seed, (name, (mistake, drill)) in enumerate(CLASS.items()):
        learner = Learner(game, MISTAKES[mistake].beliefs[0])
        learner.now = now() - timedelta(days=1)
        learner.play(drill_set(game, drill, seed, length=50))
        store(database, name, game, learner.attempts)
    a_class(database, game.rules, *CLASS)
    user = User(database, "Ms Lee", "poker", "class", size=SIZE)
    user.choose_tab("Teach")
    yield "class", user


def the_projector(database):
    user = User(database, "Ms Lee", "poker", "projector", size=SIZE)
    user.window.showNormal()  # the size of the other pictures, whatever the screen's
    user.window.resize(*SIZE)
    user.press("C")
    user.fill("Player's cards", "4c 5d 6h")
    user.fill("Dealer's cards", "Jd 7c 2h")
    user.press("Enter", *["Space"] * 7)
    yield "projector", user


def main(target):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    run_view.TOO_SOON = 0
    _application = QApplication([])
    in_english = (
        the_first_evening,
        the_table,
        a_payout,
        the_players_seat,
        the_class,
        the_projector,
    )
    translated = (partial(the_first_evening_in, each) for each in LANGUAGES if each != "en")
    for scenes in (*in_english, *translated):
        with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
            for name, user in scenes(database):
                QTest.qWait(300)  # for what a page adds after its first paint
                user.let_it_move()
                user.window.grab().save(str(target / f"{name}.jpg"), quality=JPEG_QUALITY)
            user.leave()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
