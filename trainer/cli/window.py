"""Opens the window, once it is clear that the arguments are sound."""

from argparse import Namespace
from contextlib import closing

from trainer.engine.errors import InputError
from trainer.qt_libraries import why_qt_cannot_start
from trainer.storage.database import Database
from trainer.ui.launch import plan_launch


def open_window(arguments: Namespace) -> int:
    with closing(Database(arguments.data_dir)) as database:
        launch = plan_launch(
            database, arguments.trainee, arguments.window_rules, arguments.open, arguments.seed
        )
        try:
            from trainer.ui.app import run
        except ImportError as error:
            raise InputError(why_qt_cannot_start(str(error))) from None
        return run(database, launch)
