"""When two spellings are one name: of a column, of a class, or of a gap."""

import re
from collections.abc import Callable, Sequence
from unicodedata import normalize

GAPS = ("", "na", "n/a", "nan", "null", "?", "#n/a")  # in any column, and in any case
_REMARKS = {"remark", "remarks", "note", "notes", "comment", "comments", "description", "filename", "备注"}
_UNIT = re.compile(r"(?<=\w\w\w)(mm|cm|km|kg)$")


def plain(name: str) -> str:
    """Without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", folded(name))


def folded(name: str) -> str:
    """Without case, a full stop or extra spaces: "Setosa." is "setosa" typed another way."""
    return " ".join(normalize("NFKC", name).casefold().split()).rstrip(".") or name


def is_remarks(name: str) -> bool:
    return plain(name) in _REMARKS


def same_columns(names: Sequence[str], known: Sequence[str]) -> list[int | None]:
    """For each name, its place among `known`. One side may add a unit, as in "petal length (cm)"."""
    bare = [_UNIT.sub("", plain(name)) for name in known]
    places = _paired(names, known, [str.strip, folded, plain])
    for index, name in enumerate(map(plain, names)):
        alike = [i for i, each in enumerate(known) if bare[i] == name or plain(each) == _UNIT.sub("", name)]
        if places[index] is None and len(alike) == 1 and alike[0] not in places:
            places[index] = alike[0]
    return places


def same_classes(names: Sequence[str], known: Sequence[str]) -> list[int | None]:
    """The same for classes. Signs matter in "A+" and "-1"; a start that all share, as "Iris-", does not."""

    def worded(name: str) -> str:
        return re.sub(r"(?<=[^\W\d])[\s_.'-]+(?=\w)", "", folded(name))

    places = _paired(names, known, [str, folded, worded])
    if any(place is not None for place in places):
        return places
    return _paired(_without_shared_start(names), _without_shared_start(known), [worded])


def _paired(names: Sequence[str], known: Sequence[str], keys: list[Callable[[str], str]]) -> list[int | None]:
    """By the first of the keys that finds just one, which no other name has taken."""
    places: list[int | None] = [None] * len(names)
    for key in keys:
        free, taken = dict[str, list[int]](), set(places)
        for place, name in enumerate(known):
            free.setdefault(key(name), []).extend([place] * (place not in taken))
        for index, name in enumerate(names):
            if places[index] is None and len(free.get(key(name), ())) == 1:
                places[index] = free[key(name)].pop()
    return places


def _without_shared_start(names: Sequence[str]) -> list[str]:
    starts = {re.split(r"(?<=[-_ ])", name)[0] for name in names}
    return [name.removeprefix(min(starts) if len(starts) == 1 < len(names) else "") for name in names]
