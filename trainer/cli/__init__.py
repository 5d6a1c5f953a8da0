"""Runs the command line. Qt is imported only to open the window."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from trainer import COMMAND
from trainer.cli.arguments import language_asked, parse
from trainer.engine.errors import InputError
from trainer.language import _, catalogue_in_use, use_catalogue
from trainer.storage.catalogues import catalogue_for
from trainer.storage.error_log import log_error
from trainer.storage.files import cause
from trainer.storage.folders import default_data_folder

UNEXPECTED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line and returns its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # A Windows console may not be able to show every name, and a pipe there may not be UTF-8.
        if isinstance(stream, io.TextIOWrapper):
            unset = stream.encoding == "ascii"  # what a bare locale claims
            stream.reconfigure(encoding="utf-8" if unset else None, errors="replace")
    words, before = sys.argv[1:] if argv is None else argv, catalogue_in_use()
    try:
        if language := language_asked(words):
            use_catalogue(catalogue_for(language))
        return _exit_status(words)
    finally:
        use_catalogue(before)


def _exit_status(words: Sequence[str]) -> int:
    arguments = None
    try:
        with _output_checked():  # --help and --version print as they are parsed
            arguments = parse(words)
        arguments.data_dir = arguments.data_dir or default_data_folder()
        return _run(arguments)
    except InputError as error:
        _complain(str(error))
        return BAD_INPUT
    except SystemExit as done:  # --help and --version
        return int(done.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # whatever was reading has seen enough
        _discard_output()
        return 0
    except Exception as error:
        _complain(log_error(arguments.data_dir if arguments else default_data_folder(), error))
        return UNEXPECTED


def _run(arguments: Namespace) -> int:
    gc.disable()  # neither a command nor start-up makes cycles; the window turns it on again
    try:
        return _open_window(arguments) if arguments.command is None else _run_command(arguments)
    finally:
        gc.enable()


def _open_window(arguments: Namespace) -> int:
    from trainer.cli.window import open_window  # the window and the commands load different halves

    return open_window(arguments)


def _run_command(arguments: Namespace) -> int:
    from trainer.cli.commands import COMMANDS
    from trainer.storage.rules.library import RuleLibrary, new_id_notice

    output = COMMANDS[arguments.command](arguments)
    if printed := output.as_json() if arguments.json else output.text:
        with _output_checked():
            print(printed)
    for name in RuleLibrary(arguments.data_dir).misnamed():  # until the window renames the file
        _complain(new_id_notice(name))
    for problem in output.problems:
        _complain(problem)
    return BAD_INPUT if output.problems else 0


@contextmanager
def _output_checked() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:  # a windowed program on Windows has none
                sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard_output()
        raise InputError(_("cannot write the output: {cause}").format(cause=cause(error))) from None


def _discard_output() -> None:
    """Discards unwritten output, or Python would try it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(problem: str) -> None:
    print(f"{COMMAND}: {' '.join(problem.splitlines())}", file=sys.stderr)
