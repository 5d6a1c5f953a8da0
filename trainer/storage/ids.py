"""Ids for trainees and runs."""

import os


def new_id() -> str:
    """Returns an id that is unique across computers, so that records merge without a server."""
    return os.urandom(12).hex()
