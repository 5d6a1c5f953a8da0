"""Where things are."""

from pathlib import Path

from trainer import COMMAND

_PACKAGE = Path(__file__).resolve().parent.parent


def resource(*parts: str) -> Path:
    """A wheel and a frozen build hold `resources` inside the package; a checkout, beside it."""
    inside = _PACKAGE / "resources"
    return (inside if inside.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def default_data_folder() -> Path:
    from platformdirs import user_data_path  # not needed, so not loaded, with --data-dir

    return user_data_path(COMMAND, appauthor=False)
