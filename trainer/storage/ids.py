"""Ids for trainees and runs."""

import os


def new_id() -> str:
    """Unique across computers, so that records can be merged without a server."""
    return os.urandom(12).hex()
