"""What the headings of a roster's columns mean, in English, Spanish, Chinese and a few more."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Heading(Enum):
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    SECOND_LAST = auto()
    WHOLE = auto()
    PERSON = auto()  # such as "Student", which is also what a Role column holds
    BADGE = auto()
    ID = auto()
    EMAIL = auto()


BADGE_HEADINGS = (Heading.BADGE, Heading.ID, Heading.EMAIL)  # the best first

_WHO = (
    "(?:(?:trainee|student|dealer|employee|participant|learner|staff"
    "|alumn[oa]|estudiante|emplead[oa]|participante)s?|学生|學生|学员|學員|员工|員工)"
)
_OF_WHO = f"(?:del?(?:la)?{_WHO})?"
_NUMBER = "(?:id|no|nr|number)"
_WORDS = {
    Heading.FIRST: (
        f"{_WHO}?(?:legal)?(?:first|given|fore)(?:names?)?(?:(?:and)?middle(?:names?)?)?"
        f"|prenom|vorname|(?:primer)?nombres?1?{_OF_WHO}|名|имя"
    ),
    Heading.MIDDLE: f"{_WHO}?middle(?:names?)?|segundonombre|nombre2",
    Heading.LAST: (
        f"{_WHO}?(?:legal|first)?(?:last|family|sur)(?:names?)?1?|nom(?:defamille)?|nachname"
        f"|(?:primer|1er|1o?)?apellidos?(?:paterno|1)?{_OF_WHO}|姓氏?|фамилия"
    ),
    Heading.SECOND_LAST: (
        "(?:segundo|2do|2o?)apellido|apellido(?:materno|2)"
        "|(?:second|2nd)(?:last|family|sur)name|(?:last|family|sur)name2"
    ),
    Heading.WHOLE: (
        f"{_WHO}?(?:(?:full)?names?|姓名|名字)|nameof{_WHO}|фио"
        f"|(?:nombrecompleto|nombres?yapellidos?|apellidos?y?nombres?){_OF_WHO}"
    ),
    Heading.PERSON: _WHO,
    Heading.BADGE: (
        f"{_WHO}?badge{_NUMBER}?|{_WHO}{_NUMBER}|(?:idnumber|matricula|credencial|gafete)"
        "|numerode(?:empleado|alumno)|[学學工][号號]"
    ),
    Heading.ID: "id",
    Heading.EMAIL: "e?mail(?:address)?|correo(?:electronico)?|(?:电子)?邮箱",
}
_PATTERNS = {heading: re.compile(words) for heading, words in _WORDS.items()}
_ASIDE = re.compile(r"\(.*\)|\[.*\]")
_ABOUT_NAMES = re.compile(r"(?i)\b(?:sur)?names?\b|\bnombres?\b|\bapellidos?\b|\bnom\b|姓名")
_ABOUT_LAST_NAMES = re.compile("surname|lastname|familyname|apellido")
_ABOUT_SOMEONE_ELSE = re.compile("manager|supervisor|instructor|teacher|contact|preferred|previous")

# Rows that a gradebook puts among the people.
_NOT_A_PERSON = re.compile(
    "(?:max(?:imum)?)?points(?:possible)?|(?:due)?date|(?:class|grand)?(?:average|total)s?|median"
    "|studenttest|teststudent|puntos(?:posibles)?|fecha|promedio|日期|满分|[合总]计|平均分?"
)


def _bare(cell: str) -> str:
    """Returns only the letters and digits, without capitals or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell[:80]).casefold()))


@lru_cache(maxsize=4096)
def meaning(cell: str) -> Heading | None:
    """Returns what a column under this heading holds, if the heading is a known one.

    >>> meaning("Apellido 2").name, meaning("Student #").name, meaning("Notes")
    ('SECOND_LAST', 'BADGE', None)
    """
    bare = _bare(_ASIDE.sub("", cell).replace("#", "no"))
    return next((heading for heading, words in _PATTERNS.items() if words.fullmatch(bare)), None)


def mentions_names(cell: str) -> bool:
    return bool(_ABOUT_NAMES.search(cell))


def may_hold_last_names(heading: str) -> bool:
    bare = _bare(heading)
    return bool(_ABOUT_LAST_NAMES.search(bare)) and not _ABOUT_SOMEONE_ELSE.search(bare)


def puts_family_name_first(heading: str) -> bool:
    """Returns whether "Alpha, Ana" under this heading is Ana Alpha, as it is in gradebooks."""
    return bool(re.match(f"{_WHO}|apellido", _bare(heading)))


def is_gradebook_label(name: str) -> bool:
    return bool(_NOT_A_PERSON.fullmatch("".join(filter(str.isalpha, _bare(name)))))
