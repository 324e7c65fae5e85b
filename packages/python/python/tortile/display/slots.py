"""The lengths of a grid's rows or columns. They are given as edges: where each begins, and where the last one ends."""

from itertools import accumulate, pairwise
from typing import NamedTuple


class Slot(NamedTuple):
    """What the program has asked of a row or a column."""

    minsize: int = 0
    pad: int = 0
    uniform: str = ""
    weight: int = 0


class Span(NamedTuple):
    """The slots that a widget lies in, and the length that it needs."""

    start: int
    slots: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.slots


def shares(amount: int, weights: list[int]) -> list[int]:
    """Whole parts that add up to an amount."""
    total = sum(weights)
    return [
        after - before for before, after in pairwise(int(amount * part / total) for part in [0, *accumulate(weights)])
    ]


def least_lengths(slots: list[Slot], spans: list[Span]) -> list[int]:
    """What each slot needs for the widgets that lie in it alone."""
    lengths = [slot.minsize for slot in slots]
    for span in spans:
        if span.slots == 1:
            lengths[span.start] = max(lengths[span.start], span.length + slots[span.start].pad)
    units: dict[str, int] = {}
    for slot, length in zip(slots, lengths, strict=True):
        units[slot.uniform] = max(units.get(slot.uniform, 0), -(-length // max(1, slot.weight)))
    return [
        units[slot.uniform] * max(1, slot.weight) if slot.uniform else length
        for slot, length in zip(slots, lengths, strict=True)
    ]


def leeway(lengths: list[int], wide: list[Span]) -> tuple[list[int], list[int]]:
    """The earliest and the latest place of each edge, in the shortest grid that holds everything."""
    ending: dict[int, list[Span]] = {}
    for span in wide:
        ending.setdefault(span.end, []).append(span)
    earliest = [0]
    for edge, length in enumerate(lengths, 1):
        earliest.append(max([earliest[-1] + length, *(earliest[s.start] + s.length for s in ending.get(edge, ()))]))
    latest = [0] + [earliest[-1]] * len(lengths)
    for edge in range(len(lengths), 0, -1):
        for span in (Span(edge - 1, 1, lengths[edge - 1]), *ending.get(edge, ())):
            latest[span.start] = min(latest[span.start], latest[edge] - span.length)
    return earliest, latest


def spare_that_fits(spare: int, weights: list[int], lengths: list[int], earliest: list[int], latest: list[int]) -> int:
    """How much can be shared by weight before some edge would pass its latest place."""
    total, edge = sum(weights), earliest[0]
    for at, growth in enumerate(shares(spare, weights)):
        room = latest[at + 1] - edge - lengths[at]
        if weights[at] and growth > room and spare > 1:
            less = room * total // weights[at]
            if not 0 < less < spare:
                less = spare - 1 if spare - 1 <= 3 * total else (spare - 1) * 3 // 4
            return spare_that_fits(less - less % total if less > total else less, weights, lengths, earliest, latest)
        edge = max(edge + lengths[at] + growth, earliest[at + 1])
    return spare


def natural_edges(slots: list[Slot], spans: list[Span]) -> list[int]:
    """What more a wide widget needs is shared among its slots by weight, or evenly if they have none."""
    lengths = least_lengths(slots, spans)
    earliest, latest = leeway(lengths, [span for span in spans if span.slots > 1])
    first = 0
    while first < len(slots):
        if earliest[first + 1] >= latest[first + 1]:
            first += 1
            continue
        end = next(edge for edge in range(first + 2, len(earliest)) if earliest[edge] >= latest[edge])
        weights = [slot.weight for slot in slots[first:end]]
        weights = weights if any(weights) else [1] * len(weights)
        spare = latest[end] - earliest[first] - sum(lengths[first:end])
        spare = spare_that_fits(spare, weights, lengths[first:end], earliest[first : end + 1], latest[first : end + 1])
        for at, growth in enumerate(shares(spare, weights), first):
            lengths[at] += growth
            earliest[at + 1] = max(earliest[at + 1], earliest[at] + lengths[at])
        for at in range(end - 1, first, -1):
            latest[at] = min(latest[at], latest[at + 1] - lengths[at])
        first += spare <= 0
    return earliest


def fitted_edges(edges: list[int], slots: list[Slot], room: int) -> list[int]:
    """Slots with weight take up what is spare, or give way down to their `minsize`."""
    lengths = [after - before for before, after in pairwise(edges)]
    while change := room - sum(lengths):
        slack = [length - slot.minsize for slot, length in zip(slots, lengths, strict=True)]
        weights = [slot.weight if change > 0 or left > 0 else 0 for slot, left in zip(slots, slack, strict=True)]
        if not (total := sum(weights)):
            break
        if change < 0:
            change = max(change, *(-(total * left // w) for w, left in zip(weights, slack, strict=True) if w))
        lengths = [length + part for length, part in zip(lengths, shares(change, weights), strict=True)]
    return [0, *accumulate(lengths)]
