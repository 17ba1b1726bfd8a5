"""Who has each seat in the window."""

from typing import NamedTuple

from ..engine.rules import Level, Side
from ..words import people
from .people import (
    DEFAULT_NAMES,
    Pair,
    Who,
    check_names_differ,
    default_name,
    first_free,
    name_key,
    valid_name,
)


class Seating(NamedTuple):
    """Two people, of whom one may be sitting out while the computer has their seat."""

    names: tuple[str, str] = DEFAULT_NAMES
    computers_side: Side | None = None
    level: Level = Level.EASY

    @classmethod
    def of(cls, x_name: str, o_name: str) -> "Seating":
        """A blank name gets its seat's default. Raises ValueError."""
        x, o = valid_name(x_name), valid_name(o_name)
        check_names_differ(x, o)
        x = x or default_name(Side.X, taken=o)
        return cls((x, o or default_name(Side.O, taken=x)))

    @property
    def players(self) -> Pair:
        return self.who(Side.X), self.who(Side.O)

    @property
    def people(self) -> list[Who]:
        return [who for who in self.players if not who.level]

    @property
    def computer(self) -> Level | None:
        return self.level if self.computers_side else None

    def who(self, side: Side) -> Who:
        return Who(level=self.level) if side is self.computers_side else Who(self.names[side.value])

    def swapped(self) -> "Seating":
        side = self.computers_side
        return Seating((self.names[1], self.names[0]), side and side.other, self.level)

    def with_computer(self, level: Level | None, side: Side | None = None) -> "Seating":
        """Seat the computer (by default where it is, or as O), or with no level send it away."""
        if not level:
            return self._replace(computers_side=None)
        side = side or self.computers_side or Side.O
        moved = self.swapped() if side.other is self.computers_side else self
        return Seating(moved.names, side, level)

    def with_choices(self, x: str | Level, o: str | Level) -> "Seating":
        """Give each seat a typed name or a level. Raises ValueError."""
        if isinstance(x, Level):
            if isinstance(o, Level):
                raise ValueError(people.NO_PERSON())
            o = Who.typed(o).name
            return Seating.of(self._sitting_out(Side.X, o), o).with_computer(x, Side.X)
        x = Who.typed(x).name
        if isinstance(o, Level):
            return Seating.of(x, self._sitting_out(Side.O, x)).with_computer(o, Side.O)
        return Seating.of(x, Who.typed(o).name)._replace(level=self.level)

    def renamed(self, old: Who, new: Who) -> "Seating":
        """If that makes the two one person, the second seat gets its default name."""
        x, o = (new.name if name_key(name) == old.key else name for name in self.names)
        if name_key(x) == name_key(o):
            x, o = ("", o) if self.computers_side is Side.X else (x, "")
        return self._replace(names=Seating.of(x, o).names)

    def _sitting_out(self, side: Side, player: str) -> str:
        """Whoever had that seat, unless they are the one who now plays."""
        candidates = self.names[side.value], self.names[side.other.value]
        name = first_free(candidates, taken=player)
        return "" if name in DEFAULT_NAMES else name
