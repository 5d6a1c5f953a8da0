"""What the headings of a roster's columns mean, in English, Spanish, Chinese and a few more."""

import re
import unicodedata
from collections.abc import Sequence

_WHO = (
    "(?:(?:trainee|student|dealer|employee|participant|learner|staff"
    "|alumn[oa]|estudiante|emplead[oa]|participante)s?|学生|學生|学员|學員|员工|員工)"
)
_OF_WHO = f"(?:del?(?:la)?{_WHO})?"
_NUMBER = "(?:id|no|nr|number)"
_KINDS = {
    "first": f"{_WHO}?(?:first|given|fore)(?:names?)?|prenom|vorname|nombres?{_OF_WHO}|名",
    "last": (
        f"{_WHO}?(?:last|family|sur)(?:name)?|nom|nachname|(?:primer)?apellidos?(?:paterno)?|姓氏?"
    ),
    "second last": "segundoapellido|apellidomaterno",
    "whole": (
        f"{_WHO}?(?:(?:full)?names?|姓名|名字)|nameof{_WHO}"
        f"|(?:nombrecompleto|nombres?yapellidos?|apellidos?y?nombres?){_OF_WHO}"
    ),
    "person": _WHO,
    "badge": (
        f"{_WHO}?badge{_NUMBER}?|{_WHO}{_NUMBER}|(?:idnumber|matricula|credencial|gafete)"
        "|numerode(?:empleado|alumno)|[学學工][号號]"
    ),
    "id": "id",
    "email": "e?mail(?:address)?|correo(?:electronico)?|(?:电子)?邮箱",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}

# Rows that a gradebook puts among the people.
_NOT_A_PERSON = re.compile(
    "(?:max(?:imum)?)?points(?:possible)?|(?:due)?date|(?:class)?(?:average|total)s?|median"
    "|studenttest|teststudent|puntos(?:posibles)?|fecha|promedio|日期|满分|[合总]计|平均分?"
)


def _letters(cell: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", cell[:80]).casefold()))


def headed_columns(cells: list[str]) -> dict[str, int]:
    """
    >>> headed_columns(["Badge #", "Notes", "Apellidos", "Student #"])
    {'badge': 0, 'last': 2}
    """
    found: dict[str, int] = {}
    for index, cell in enumerate(cells):
        letters = _letters(re.sub(r"\(.*\)", "", cell[:80]).replace("#", "no"))
        for kind, pattern in _PATTERNS.items():
            if pattern.fullmatch(letters):
                found.setdefault(kind, index)
                break
    return found


def name_columns(cells: list[str]) -> tuple[int, ...]:
    """In the order of a Western name."""
    found = headed_columns(cells)
    kinds: Sequence[str]
    if "first" in found and "last" in found:
        kinds = ["first", "last", "second last"]
    elif (
        "whole" in found
    ):  # beside "Surname" it is the first name, and beside "First name" the last
        kinds = ["first", "whole", "last"]
    else:
        kinds = [kind for kind in ("person", "first", "last") if kind in found][:1]
    return tuple(found[kind] for kind in kinds if kind in found)


def puts_family_name_first(heading: str) -> bool:
    """Whether "Alpha, Ana" under this heading is Ana Alpha, as it is in gradebooks."""
    return bool(re.match(f"{_WHO}|apellido", _letters(heading)))


def is_gradebook_label(name: str) -> bool:
    return bool(_NOT_A_PERSON.fullmatch(_letters(name)))
