"""Who plays, and who has which seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.opponents import Opponent
from ..engine.rules import Side
from ..words import people
from .names import check_names_differ, first_free, name_key, valid_name

DEFAULT_NAMES = people.NUMBERED_PLAYERS[0].english, people.NUMBERED_PLAYERS[1].english
COMPUTER_KEY = "COMPUTER "  # how an opponent's key begins. A person's has no capitals.


class Who(NamedTuple):
    """A person, by their stored name, or one level of the computer."""

    name: str = ""
    opponent: Opponent | None = None

    def __str__(self) -> str:
        if self.opponent and self.opponent.is_program:
            return self.opponent.name
        if self.opponent:
            return people.computer_name(self.opponent)
        return people.shown_name(self.name)

    @classmethod
    def typed(cls, name: str) -> Who:
        """The person who typed this name; nobody, for a blank one. Raises ValueError."""
        return cls(people.stored_name(valid_name(name)))

    @property
    def key(self) -> str:
        """What is equal for the same player."""
        return COMPUTER_KEY + self.opponent.key if self.opponent else name_key(self.name)

    @property
    def key_at_any_level(self) -> str:
        """The same, but the computer is one player whatever its level."""
        return COMPUTER_KEY if self.opponent else self.key

    @property
    def is_nameless(self) -> bool:
        return self.name in DEFAULT_NAMES

    @property
    def is_named(self) -> bool:
        """Whether this is a person who has given a name."""
        return not (self.opponent or self.is_nameless)

    @property
    def short_name(self) -> str:
        return people.COMPUTER() if self.opponent and not self.opponent.is_program else str(self)

    def label(self, symbol: str) -> str:
        return f"{self.short_name} ({symbol})"


Pair = tuple[Who, Who]  # X, then O


def default_name(side: Side, taken: str, names: Sequence[str] = DEFAULT_NAMES) -> str:
    """The name of the seat, unless the other player has it."""
    return first_free((names[side.value], names[side.other.value]), taken)


def checked_names(x_name: str, o_name: str) -> tuple[str, str]:
    """The two names, with its seat's default for a blank one. Raises ValueError."""
    x_name = valid_name(x_name)
    o_name = valid_name(o_name)
    check_names_differ(x_name, o_name)
    x_name = x_name or default_name(Side.X, taken=o_name)
    return x_name, o_name or default_name(Side.O, taken=x_name)


class Seating(NamedTuple):
    """Two people, of whom one may be sitting out while the computer has their seat."""

    opponent: Opponent  # the level that the computer has, or would have
    names: tuple[str, str] = DEFAULT_NAMES
    computers_side: Side | None = None

    @classmethod
    def of(cls, players: Pair, usual: Opponent) -> Seating:
        """Seat just these two. If both are people, the computer's level is `usual`."""
        x, o = players
        seating = cls(usual, checked_names(x.name, o.name))
        for side, who in zip(Side, players, strict=True):
            if who.opponent:
                return seating._replace(opponent=who.opponent, computers_side=side)
        return seating

    @property
    def players(self) -> Pair:
        return self.who(Side.X), self.who(Side.O)

    @property
    def keys(self) -> list[str]:
        return [who.key for who in self.players]

    @property
    def people(self) -> list[Who]:
        return [who for who in self.players if not who.opponent]

    @property
    def peoples_sides(self) -> list[Side]:
        return [side for side in Side if side is not self.computers_side]

    @property
    def computer(self) -> Opponent | None:
        return self.opponent if self.computers_side else None

    def who(self, side: Side) -> Who:
        if side is self.computers_side:
            return Who(opponent=self.opponent)
        return Who(self.names[side.value])

    def swapped(self) -> Seating:
        x_name, o_name = self.names
        side = self.computers_side.other if self.computers_side else None
        return Seating(self.opponent, (o_name, x_name), side)

    def with_computer(self, opponent: Opponent | None, side: Side | None = None) -> Seating:
        """Seat the computer (by default where it is, or as O), or with None send it away."""
        if not opponent:
            return self._replace(computers_side=None)
        side = side or self.computers_side or Side.O
        moved = self.swapped() if side.other is self.computers_side else self
        return Seating(opponent, moved.names, side)

    def with_choices(self, x: str | Opponent, o: str | Opponent) -> Seating:
        """Give each seat a typed name or a level. Raises ValueError."""
        if isinstance(x, Opponent):
            if isinstance(o, Opponent):
                raise ValueError(people.NO_PERSON())
            o_name = Who.typed(o).name
            return Seating(x, checked_names(self._sitting_out(Side.X, o_name), o_name), Side.X)
        x_name = Who.typed(x).name
        if isinstance(o, Opponent):
            return Seating(o, checked_names(x_name, self._sitting_out(Side.O, x_name)), Side.O)
        return Seating(self.opponent, checked_names(x_name, Who.typed(o).name))

    def with_players(self, players: Pair) -> Seating:
        x, o = players
        return self.with_choices(x.opponent or x.name, o.opponent or o.name)

    def renamed(self, renames: Mapping[str, Who]) -> Seating:
        """Put people in place of those keys. If the two are then one, the second gets a default."""
        x_name, o_name = (renames.get(name_key(name), Who(name)).name for name in self.names)
        if name_key(x_name) == name_key(o_name):
            if self.computers_side is Side.X:
                x_name = ""
            else:
                o_name = ""
        return self._replace(names=checked_names(x_name, o_name))

    def typed_over(self, earlier: Seating) -> dict[str, Who]:
        """The names that have taken the place of nameless players, if nobody else has changed."""
        before = [who.key_at_any_level for who in earlier.players]
        now = [who.key_at_any_level for who in self.players]
        leavers = [who for who in earlier.players if who.key_at_any_level not in now]
        newcomers = [who for who in self.players if who.key_at_any_level not in before]
        if all(who.is_nameless for who in leavers) and all(who.is_named for who in newcomers):
            return {old.key: new for old, new in zip(leavers, newcomers, strict=True)}
        return {}

    def _sitting_out(self, side: Side, player: str) -> str:
        """Whoever had that seat, unless they are the one who now plays."""
        candidates = self.names[side.value], self.names[side.other.value]
        name = first_free(candidates, taken=player)
        return "" if name in DEFAULT_NAMES else name
