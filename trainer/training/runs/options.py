"""How a trainee has set each kind of run."""

from msgspec import Struct

from trainer.training.staking import StakeLevel

ENDLESS = 0
GUIDED_MODE, UNGUIDED_MODE, EXAM_TABLE_MODE = "guided-table", "table", "audition-table"


class DrillOptions(Struct, frozen=True):
    length: int = 20
    natural: bool = False  # an honest shuffle, where deals otherwise lean toward what teaches
    stakes: StakeLevel = StakeLevel.REALISTIC
    flash_ms: int = 0  # how long a hand to be read stays face up; 0 for as long as is needed


class TableOptions(Struct, frozen=True):
    guided: bool = True
    seats: int = 3
    rounds: int = 3
    stakes: StakeLevel = StakeLevel.REALISTIC
    irregular: int = 0  # in how many rounds of a hundred
    natural: bool = False


class PracticeOptions(Struct, frozen=True):
    strategy: bool = True
    audition_day: int = 0  # as `date.toordinal` numbers it; 0 for none


class AuditionOptions(Struct, frozen=True):
    length: int = 1  # short, standard or long
    pass_mark: int = 90
    strategy: bool = False
