"""Changes to an input's JSON tree. Changes to its bytes would seldom get past the JSON parser."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any

Place = tuple[Any, Any, str]  # a list or dict, an index into it, and the name of the nearest field

NUMBERS = (-1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 31, 32, 33, 200, 256, 1000, 10**6, 2**31, 2**63, -(2**63) - 1, 10**400)
ODD_VALUES: tuple[object, ...] = (None, True, False, 0.5, 1e308, float("nan"), float("inf"), "", "1", [], {}, [[]])
ODD_TEXT = (
    *" \t\n\r\0\x1b\x85\"'\\,;:{}%\xa0\u0301\u200b\u200d\u2028\u202e\ufeff\ud800\udfffßİﬁﷺ²٣Ｊ♥",
    *("{0}", "{9}", "{x}", "%s", "<b>", "👨‍👩‍👧‍👦", "🇨🇦", "10"),
)
REPEATS = (2, 2, 2, 3, 3, 5, 5, 25, 100, 1000)


class Mutator:
    def __init__(self, seeds: Iterable[object], words: Sequence[str], mutate_bytes: Callable[[bytes], bytes]) -> None:
        self._words, self._mutate_bytes = words, mutate_bytes
        seen: dict[str, dict[str, object]] = defaultdict(dict)
        for holder, key, field in _places(list(seeds)):
            seen[field][json.dumps(holder[key])] = holder[key]
        self._values = {field: list(values.values()) for field, values in seen.items()}

    def __call__(self, data: bytes, max_size: int, seed: int) -> bytes:
        random = Random(seed)
        if random.random() < 0.05:
            return self._mutate_bytes(data)[:max_size]
        try:
            root = [json.loads(data)]
            for _ in range(random.choice((1, 1, 1, 1, 2, 4))):
                self._change(_some_place(root, random), random, max_size)
            changed = json.dumps(root[0]).encode()
        except (ValueError, RecursionError):
            changed = self._mutate_bytes(data)
        return changed if len(changed) <= max_size else data

    def _change(self, place: Place, random: Random, room: int) -> None:
        holder, key, field = place
        value, chance = holder[key], random.random()
        if chance < 0.04:
            holder[key] = deepcopy(random.choice((*ODD_VALUES, *NUMBERS, [value], str(value))))
        elif chance < 0.4 and field in self._values:
            holder[key] = self._seen(field, type(value), random)
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = random.choice((value + 1, value - 1, random.randrange(8), random.choice(NUMBERS)))
        elif isinstance(value, str):
            holder[key] = self._text(value, random)[:room]
        elif isinstance(value, list):
            self._change_list(value, field, random, room)
        elif isinstance(value, dict):
            self._change_dict(value, field, random)
        else:
            holder[key] = self._seen(field, object, random)

    def _seen(self, field: str, kind: type, random: Random) -> Any:
        """What some seed has in such a field, of this kind if there is one."""
        values = self._values.get(field, ODD_VALUES)
        return deepcopy(random.choice([each for each in values if isinstance(each, kind)] or values))

    def _text(self, text: str, random: Random) -> str:
        at, piece = random.randint(0, len(text)), random.choice(random.choice((self._words, ODD_TEXT)))
        match random.randrange(6):
            case 0 | 1:
                return random.choice(self._words)
            case 2:
                return text[:at] + piece + text[at + random.randrange(2) :]
            case 3:
                return text[:at] + random.choice((piece, text[at:])) * random.choice(REPEATS) + text[at:]
            case 4:
                return random.choice((text.swapcase(), text[:at], text[at:], f" {text} "))
        return self._mutate_bytes(text.encode(errors="replace")).decode(errors="surrogateescape")

    def _change_list(self, items: list[object], field: str, random: Random, room: int) -> None:
        at, other = random.randrange(len(items) or 1), random.randrange(len(items) or 1)
        match random.randrange(7) if items else 0:
            case 0 | 1 | 2:
                items.insert(random.randint(0, len(items)), self._seen(f"{field}[]", object, random))
            case 3:
                del items[at]
            case 4:
                del items[at:]
            case 5:
                items[at], items[other] = items[other], items[at]
            case 6:
                text = json.dumps(items[at])
                items[at:at] = [json.loads(text) for _ in range(min(random.choice(REPEATS), room // len(text)) - 1)]

    def _change_dict(self, fields: dict[str, object], field: str, random: Random) -> None:
        like = self._seen(field, dict, random)
        if fields and random.random() < 0.3:
            del fields[random.choice(list(fields))]
        elif isinstance(like, dict) and like and random.random() < 0.8:
            key = random.choice(list(like))
            fields[key] = like[key]
        else:
            fields[self._text(random.choice(list(self._values)), random)] = deepcopy(random.choice(ODD_VALUES))


def _children(holder: Any, field: str) -> list[Place]:
    if isinstance(holder, dict):
        return [(holder, key, key) for key in holder]
    return [(holder, index, f"{field}[]") for index in range(len(holder))] if isinstance(holder, list) else []


def _places(holder: Any, field: str = "") -> Iterator[Place]:
    for place in _children(holder, field):
        yield place
        yield from _places(holder[place[1]], place[2])


def _some_place(root: list[Any], random: Random) -> Place:
    """Half the time each name of a field is as likely as another, or long lists of cards would take every change."""
    places, by_field = list(_places(root)), defaultdict(list)
    if random.random() < 0.5:
        return random.choice(places)
    for place in places:
        by_field[place[2]].append(place)
    return random.choice(random.choice(list(by_field.values())))
