"""Makes the manual's pictures by using the real window: python packaging/dev.py screenshots"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.dealer import Dealer
from tests.ui.dealing import give
from tests.ui.user import User
from trainer.storage.database.connection import Database
from trainer.training.questions.answers import Paid
from trainer.ui.play import run_view

SIZE = (1280, 760)


def scenes(database):
    user = User(database, "Trainee 2", "poker", "practice", size=SIZE)
    user.press("D", *["+"] * 7, "Enter")
    yield "today", user
    user = User(database, "Trainee 1", "blackjack", "play-fold", seed=1, size=SIZE)
    user.press("P", "Space", "P")
    yield "play-fold", user
    user = User(database, "Trainee 1", "poker-progressive", "drills", seed=8, size=SIZE)
    user.click("Table")
    user.set_options("Players: 6")
    user.click("With a guide: Take and pay")
    dealer = Dealer(user.state.game)
    while "Call your hand" not in user.text():
        give(user, dealer.reply(user.view.run))
    yield "table", user

    while not isinstance(getattr(move := dealer.reply(user.view.run), "action", None), Paid):
        give(user, move)
    user.press("Z", "Z", "Z")
    yield "paying", user


def main(target):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    run_view.TOO_SOON = 0
    _application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        for name, user in scenes(Database(Path(folder))):
            user.let_it_move()
            user.window.grab().save(str(target / f"{name}.png"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
