"""Makes `random` repeat from a seed, and lets a script answer its choices."""

import random
from typing import Any

# For each number of things to choose among: the indexes to give. The last is given again and again.
# None lets `random` choose.
picks: dict[int, list[int | None]] = {}


def set_picks(among: int, indexes: list[int | None]) -> None:
    if not picks:
        answer_choices()
    picks[among] = list(indexes)


def answer_choices() -> None:
    shared: Any = vars(random)["_inst"]
    draw = shared._randbelow

    def below(count: int) -> int:
        # A number is drawn either way, so that the program's other choices stay as they were.
        drawn, wanted = draw(count), picks.get(count)
        pick = None if not wanted else wanted.pop(0) if len(wanted) > 1 else wanted[0]
        return drawn if pick is None else pick

    shared._randbelow = below


def seed_random(seed: int) -> None:
    """Seeds `random`, and makes what would come from the system, as in `seed()`, come from the seed too."""
    generator: Any = random.Random
    seeds = random.Random(f"seeds of {seed}")
    given_seed, given_randrange, given_randint = generator.seed, generator.randrange, generator.randint

    def whole(number: Any) -> Any:
        # Up to Python 3.11, `randint(0, width / 2)` works, and many programs rely on it.
        if type(number) is not float:
            return number
        if not number.is_integer():
            raise ValueError(f"non-integer argument for randrange(): {number}")
        return int(number)

    def reseed(self: random.Random, a: object = None, version: int = 2) -> None:
        given_seed(self, seeds.getrandbits(64) if a is None else a, version)

    def randrange(self: random.Random, start: int, stop: int | None = None, step: int = 1) -> int:
        return given_randrange(self, whole(start), whole(stop), whole(step))

    def randint(self: random.Random, a: int, b: int) -> int:
        return given_randint(self, whole(a), whole(b))

    for name, method in (("seed", reseed), ("randrange", randrange), ("randint", randint)):
        setattr(generator, name, method)
        setattr(random, name, getattr(vars(random)["_inst"], name))
    random.seed(seed)
