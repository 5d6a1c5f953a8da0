"""The theme, controls, dialogs and printing."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide wraps every import and reads each new module's source, in case it asks for the optional
# `__feature__` names. Nothing here does, and start-up is quicker with Python's own import.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
