"""The built-in rule sets, and a house's own rule files."""

import os
import re
import tomllib
from functools import cache
from itertools import chain, count
from pathlib import Path
from zlib import crc32

from trainer.engine.errors import InputError, quoted
from trainer.engine.rules.documents import rules_from_document, rules_to_document
from trainer.engine.rules.house import Rules
from trainer.engine.words import listed
from trainer.storage.files import cause, folder_made, read_text, replacing, safe_file_name
from trainer.storage.folders import resource

# The first of each game is the one for a trainee who is not sure.
BUILT_IN = ("blackjack", "blackjack-17", "poker", "poker-bonus", "poker-home")
SUFFIX = ".toml"
LARGEST_FILE = 64 * 1024
LONGEST_LINE = 1000

_CAPITALISED_BOOLEAN = re.compile(r"(?im)^([\w. \t]+=[ \t]*)(true|false)\b")


def _parse(path: Path) -> Rules:
    try:
        text = read_text(path, LARGEST_FILE).replace("\u00a0", " ")
        if any(len(line) > LONGEST_LINE for line in text.split("\n")):  # a long key costs dearly
            raise InputError(f"has a line of more than {LONGEST_LINE:,} characters")
        text = _CAPITALISED_BOOLEAN.sub(lambda match: match[1] + match[2].lower(), text)
        try:
            document = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            problem = "it is nested too deeply" if isinstance(error, RecursionError) else error
            raise InputError(f"is not valid TOML: {problem}") from None
        if not document:
            raise InputError("is empty")
        return rules_from_document(document, re.sub(r"(?i)\.toml$", "", path.stem))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


@cache
def built_in(rules_id: str) -> Rules:
    return _parse(resource("rules", rules_id + SUFFIX))


def read_rule_file(path: Path) -> Rules:
    rules = _parse(path)
    taken = rules.id.lower()
    if taken in BUILT_IN and rules != built_in(taken):
        raise InputError(f"{path}: {quoted(taken)} is a built-in rule set's id: rename the file")
    return rules


def is_rule_file(path: Path) -> bool:
    return path.name.lower().endswith((SUFFIX, f"{SUFFIX}.txt"))  # Notepad adds the .txt


def write_rule_file(rules: Rules, path: Path) -> None:
    import tomli_w  # not needed to start up

    document = rules_to_document(rules)
    for terms in document["bets"].values():
        for limit in ("min", "max"):  # left out, they go on following the table's
            if terms[limit] == document["table"][limit]:
                del terms[limit]
    with replacing(path) as file:
        tomli_w.dump(document, file)


class RuleLibrary:
    """Every rule set that can be chosen on this computer."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "rules"

    def find(self, id_or_path: str) -> Rules:
        wanted = id_or_path.strip().lower()
        if wanted in BUILT_IN:
            return built_in(wanted)
        own = {path.stem.lower(): path for path in self._files()}
        if wanted in own:
            return read_rule_file(own[wanted])
        path = Path(id_or_path)
        if wanted.endswith(SUFFIX) or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113
            return read_rule_file(path)
        known = listed([*BUILT_IN, *own, "the path of a rule file"], "or")
        raise InputError(f"unknown rule set {quoted(id_or_path)}: use {known}")

    def listing(self) -> tuple[list[Rules], list[str]]:
        """The sets that can be read, and what is wrong with each file that cannot."""
        found, problems = [built_in(rules_id) for rules_id in BUILT_IN], []
        for path in self._files():
            try:
                rules = read_rule_file(path)
            except InputError as error:
                problems.append(str(error))
            else:
                found += [rules] if rules not in found else []
        return found, problems

    def has(self, rules_id: str) -> bool:
        return self._path(rules_id) is not None

    def own(self, rules_id: str) -> Rules | None:
        """The house's set of this id, if it is here and can be read."""
        try:
            return _parse(path) if (path := self._path(rules_id)) else None
        except InputError:
            return None

    def can_hold(self, rules_id: str) -> bool:
        return safe_file_name(rules_id, "") == rules_id

    def unused_id(self, name: str) -> str:
        stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-") or "house"
        stem = safe_file_name(stem, "")
        ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(each for each in ids if each not in BUILT_IN and not self.has(each))

    def save(self, rules: Rules) -> None:
        if rules.id.lower() in BUILT_IN or self.own(rules.id) == rules:
            return
        path = self._path(rules.id)
        if path:
            self._back_up(path)
        write_rule_file(rules, path or folder_made(self.folder) / (rules.id + SUFFIX))

    def delete(self, rules_id: str) -> None:
        if path := self._path(rules_id):
            self._back_up(path, remove=True)

    def _back_up(self, path: Path, *, remove: bool = False) -> None:
        backups = folder_made(self.folder.parent / "backups")
        try:
            content = path.read_bytes()
            with replacing(backups / f"{path.stem} {crc32(content):08x}{SUFFIX}") as file:
                file.write(content)
            if remove:
                path.unlink()
        except OSError as error:
            raise InputError(f"cannot change {path}: {cause(error)}") from None

    def _path(self, rules_id: str) -> Path | None:
        return next((path for path in self._files() if path.stem.lower() == rules_id.lower()), None)

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self.folder.iterdir() if path.suffix.lower() == SUFFIX)
        except OSError:
            return []
