"""Chooses which tests a run includes: the quick set, the ordinary one, or all."""

from collections import defaultdict
from zlib import crc32

import pytest

_QUICK_FOLDERS = ("tests/engine/", "tests/training/", "trainer/")
_QUICK_SAMPLE = 2


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the chosen quick set")
    parser.addoption("--all", action="store_true", help="every case of every sweep")


def _is_quick(item):
    if item.get_closest_marker("journey"):
        return True
    return item.nodeid.startswith(_QUICK_FOLDERS) and not item.get_closest_marker("slow")


def _sampled(items, size_of):
    """The same cases each time, whatever the order, so that every worker agrees."""
    by_function = defaultdict(list)
    for item in sorted(items, key=lambda each: crc32(each.nodeid.encode())):
        by_function[item.nodeid.partition("[")[0]].append(item)
    return {case for cases in by_function.values() for case in cases[: size_of(cases[0])]}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    is_quick = config.getoption("--quick")

    def size_of(item):
        sweep = item.get_closest_marker("sweep")
        if sweep is None or config.getoption("--all"):
            return None
        return min(_QUICK_SAMPLE, *sweep.args) if is_quick else sweep.args[0]

    kept = _sampled([each for each in items if _is_quick(each) or not is_quick], size_of)
    config.hook.pytest_deselected(items=[each for each in items if each not in kept])
    items[:] = [each for each in items if each in kept]
