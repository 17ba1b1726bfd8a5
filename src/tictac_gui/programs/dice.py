"""Makes a player's chance depend on one throw for each move, so that a move can be asked again."""

import random
from typing import Any
from weakref import WeakSet

_seed_as_usual = random.Random.seed


class Dice:
    def __init__(self) -> None:
        self._modules_own: random.Random = random.seed.__self__  # type: ignore[attr-defined]
        self._generators = WeakSet([self._modules_own])
        self._states: dict[random.Random, object] = {}
        self._were_used = False

    def take_over_every_generator(self) -> None:
        """Have each `random.Random` follow the throws too. This is for a child process alone."""

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self._generators.add(generator)
            _seed_as_usual(generator, random.getrandbits(64) if a is None else a, version)

        random.seed(0)  # for whatever is drawn while the file loads
        random.Random.seed = seed  # type: ignore[assignment, method-assign]
        random.seed = self._modules_own.seed

    def throw(self, throw: str) -> None:
        for generator in self._generators:
            _seed_as_usual(generator, throw)
            if not self._were_used:
                self._states[generator] = generator.getstate()

    def were_ever_used(self) -> bool:
        """Whether anything has been drawn after a throw. Ask before the next one."""
        while self._states:
            generator, state = self._states.popitem()
            self._were_used |= generator.getstate() != state
        return self._were_used
