"""The theme, controls, dialogs and long work."""

import builtins

import PySide6.QtCore  # noqa: F401

# This puts Python's own import back. PySide replaces it, to look in each new module for the
# optional `__feature__` names, which nothing here uses, and has no setting to turn that off.
# With PySide's import, a launch takes 3% more processor time.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
