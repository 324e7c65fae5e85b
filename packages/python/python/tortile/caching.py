"""`functools.lru_cache` in Python. The one in C uses the platform's stack, which lasts a few hundred calls."""

import functools
from collections import OrderedDict
from collections.abc import Callable
from sys import getrecursionlimit, setrecursionlimit
from typing import Any

MISSING = object()
make_key: Callable[..., object] = vars(functools)["_make_key"]


def cached(function: Callable[..., Any], most: int | None, is_typed: bool, info: Callable[..., Any]) -> Any:
    results: OrderedDict[object, object] = OrderedDict()
    hits = misses = 0

    def wrapper(*arguments: object, **options: object) -> object:
        nonlocal hits, misses
        key = make_key(arguments, options, is_typed) if options or is_typed or len(arguments) == 1 else arguments
        result = MISSING if most == 0 else results.get(key, MISSING)
        if result is not MISSING:
            hits += 1
            if most is not None:
                results.move_to_end(key)
            return result
        misses += 1
        # In CPython this call does not count towards the limit.
        setrecursionlimit(getrecursionlimit() + 1)
        try:
            result = function(*arguments, **options)
        finally:
            setrecursionlimit(getrecursionlimit() - 1)
        if most != 0:
            results[key] = result
            if most is not None and len(results) > most:
                results.popitem(last=False)
        return result

    def clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    vars(wrapper).update(cache_info=lambda: info(hits, misses, most, len(results)), cache_clear=clear)
    return wrapper


def install_cache() -> None:
    functools.__dict__.update(_lru_cache_wrapper=cached)
