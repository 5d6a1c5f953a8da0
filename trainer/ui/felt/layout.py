"""A scene worked out in pixels: what is drawn, and what can be pointed at."""

from collections.abc import Hashable, Mapping

from msgspec import Struct, field
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.engine.chips import Chip, Chips
from trainer.training.model.prompt import Rack
from trainer.training.model.scene import AnyScene, Spot, TableScene, Thing
from trainer.ui.felt.looks import Look

Name = tuple[Hashable, ...]  # the same from one scene to the next, so that a piece can move


class Piece(Struct, frozen=True):
    name: Name
    look: Look
    at: QPointF
    opacity: float = 1
    source: QPointF | None = None  # where it comes from, if it does not just appear
    sink: QPointF | None = None  # and where it goes
    delay: int = 0  # milliseconds before it comes

    def box(self) -> QRectF:
        return self.look.box().translated(self.at)


class OnSeat(Struct, frozen=True):
    number: int  # 0 is the whole table


class OnWager(Struct, frozen=True):
    seat: int
    wager: str


class OnCard(Struct, frozen=True):
    index: int


class OnTube(Struct, frozen=True):
    chip: Chip
    count: int


class OnPile(Struct, frozen=True):
    chips: Chips


class OnStack(Struct, frozen=True):
    """One colour of the chips that a player has brought in."""

    chip: Chip


class OnSquare(Struct, frozen=True):
    column: int
    row: int


Touch = OnSquare | OnSeat | OnWager | OnCard | OnTube | OnPile | OnStack | Thing


class Target(Struct, frozen=True):
    """A part of the felt with a name for a screen reader. With a `touch`, it is a control too."""

    box: QRectF
    label: str
    touch: Touch | None = None
    key: str = ""
    carries: Name = ()  # the pieces that can be dragged from it


class Handling(Struct, frozen=True):
    """What the trainee may do on the felt, and what they have done towards an answer."""

    seat: int = 0  # the one leant in to
    wager: str = ""
    rack: Rack | None = None
    cut: Chips = ()
    picked: frozenset[int] | None = None  # cards; None where there are none to pick
    points: bool = False  # at wagers
    is_led: bool = False  # at none but the chosen one
    takes: bool = False  # a bet can be dragged to the tray
    opens_seats: bool = False
    things: Mapping[Thing, str] = {}  # each with what a touch on it does
    proved: frozenset[Chip] = frozenset()  # the colours brought in that have been cut down
    is_projected: bool = False  # the cards are as large as can be, and the wager in hand is lit
    column: int | None = None  # of a chart that is being filled in

    def offers(self, seat: int, spot: Spot) -> bool:
        is_chosen = (seat, spot.wager) == (self.seat, self.wager)
        return self.points and bool(spot.key) and (is_chosen or not self.is_led)


def as_it_stands(scene: AnyScene) -> Handling:
    """Returns a handling that is only for looking, at whatever the scene itself points to."""
    return Handling(scene.in_hand, scene.spotlight) if isinstance(scene, TableScene) else Handling()


def as_projected(scene: AnyScene, wager: str = "") -> Handling:
    still = as_it_stands(scene)
    return Handling(still.seat, wager or still.wager, is_projected=True)


class Camera(Struct, frozen=True):
    zoom: float = 1
    x: float = 0
    y: float = 0

    def show(self, point: QPointF) -> QPointF:
        return point * self.zoom + QPointF(self.x, self.y)


class Backdrop(Struct, frozen=True):
    """The cloth, and whatever else never moves on it."""

    width: int
    height: int

    def extent(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def zooms(self) -> tuple[float, ...]:
        return (1,)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Layout(Struct):
    backdrop: Backdrop
    motion_ms: int
    deal: str = ""  # when this changes, the old pieces are cleared away and not played out
    camera: Camera = Camera()
    pieces: list[Piece] = []  # from the bottom up
    targets: list[Target] = []
    gathering: dict[Name, QPointF] = {}  # where piles go that are stacked together
    tray: QRectF = field(default_factory=QRectF)
    tubes: dict[Chip, QPointF] = {}
    banner: QRectF = field(default_factory=QRectF)

    def offer(self, thing: Thing, box: QRectF, handling: Handling) -> None:
        if thing in handling.things:
            self.targets.append(Target(box, handling.things[thing], thing))

    def put(self, name: Name, look: Look, at: QPointF) -> QRectF:
        self.pieces.append(Piece(name, look, at))
        return self.pieces[-1].box()
