"""Dividing one line of ink into symbols.

A small network, trained on lines that code composed, scores each candidate group of pieces: a digit,
a sign, a stray, or not one symbol. A search then finds the likeliest way to use every piece once.
"""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import DIGITS
from digitpad.data.glyph_strokes import LETTER
from digitpad.data.line_strokes import SIGNS, STRAY
from digitpad.ink.candidates import Group, Line
from digitpad.ink.pieces import Box, Ink, Piece, box_of
from digitpad.models.library import shipped
from digitpad.models.model import Model
from digitpad.nn.fast.folding import folded

GLYPH = ""  # the kind of a digit or a letter, which is left for the user's model to name
KINDS = (GLYPH, *SIGNS, STRAY)
_POINTS = [KINDS.index("."), KINDS.index(",")]
SURE = 0.99  # a mark that is this likely to be one symbol is not worth cutting
ODD = 0.01  # the chance of a sign where it makes no sense
DOUBT = 0.1
LETTERS = 0.1  # people write letters among digits this much less often than the composed lines do
_WAYS = 30  # of reaching each piece that are followed further; only a scribble has more


@dataclass(frozen=True, eq=False)
class Symbol:
    pieces: Group
    chances: Array  # of each of KINDS; what they lack of 1 is the chance that it is not one symbol
    clarity: float  # the chance of the digit that it is most like

    @property
    def kind(self) -> str:
        return KINDS[self.chances.argmax()]

    @property
    def box(self) -> Box:
        return box_of(self.pieces)


def divided(ink: Ink, line: Line, kept: Collection[int] = ()) -> list[Symbol]:
    """The line's symbols and strays, from left to right. No mark in `kept` is a stray."""
    whole = judged(line, [(piece,) for piece in line.pieces], kept)
    pieces: list[Piece] = []
    for piece, alone in zip(line.pieces, whole):
        pieces += [piece] if alone.chances.max() > SURE else ink.parts(piece, line.height)
    known = {symbol.pieces for symbol in whole}
    others = judged(line, [group for group in line.candidates(pieces) if group not in known], kept)
    # A digit looks much the same with a point beside it, and must not swallow one.
    as_point = {symbol.pieces[0]: symbol.chances[_POINTS].sum() for symbol in whole}
    for symbol in others:
        symbol.chances[KINDS.index(GLYPH)] *= math.prod(1 - as_point.get(piece, 0) for piece in symbol.pieces)
    return _making_sense(_likeliest(pieces, whole + others))


def judged(line: Line, groups: list[Group], kept: Collection[int] = ()) -> list[Symbol]:
    symbols = _judged(groups, line.views)
    for symbol in symbols:
        if any(piece.mark in kept for piece in symbol.pieces):
            symbol.chances[KINDS.index(STRAY)] = 0
    return symbols


def judged_alone(groups: list[Group]) -> list[Symbol]:
    """Each as if there were no other ink."""
    return _judged(groups, lambda some: np.concatenate([Line(group).views([group]) for group in some]))


def _judged(groups: list[Group], views: Callable[[list[Group]], Array]) -> list[Symbol]:
    if not groups:
        return []
    model, (to_kinds, digits) = _grouper(), _columns()
    outputs = np.concatenate([model.predict(views(some), 255) for some in model.in_chunks(groups)])
    return list(map(Symbol, groups, outputs @ to_kinds, outputs[:, digits].max(axis=1).tolist()))


def _likeliest(pieces: list[Piece], candidates: list[Symbol]) -> list[Symbol]:
    """Dynamic programming. A set of pieces is a number, with a bit for each from the left."""
    bits = {piece: 1 << place for place, piece in enumerate(sorted(pieces, key=lambda piece: piece.box.x))}
    of_mark: dict[int, int] = {}
    for piece, bit in bits.items():
        of_mark[piece.mark] = of_mark.get(piece.mark, 0) | bit
    starting_at: list[list[tuple[int, float, Symbol]]] = [[] for _ in bits]
    for symbol in candidates:
        held = sum(bits.get(piece) or of_mark[piece.mark] for piece in symbol.pieces)  # an uncut mark has all
        starting_at[_first(held)].append((held, math.log(symbol.chances.max() + 1e-12), symbol))

    # By the first piece that is still unused: each set of used pieces, with its best score and last step
    best: list[dict[int, tuple[float, int, Symbol | None]]] = [{} for _ in range(len(bits) + 1)]
    best[0][0] = 0.0, 0, None
    for reached, choices in zip(best, starting_at):
        for used, (so_far, _, _) in sorted(reached.items(), key=lambda each: -each[1][0])[:_WAYS]:
            for held, score, symbol in choices:
                onward = best[_first(~(used | held))]
                if not used & held and so_far + score > onward.get(used | held, (-math.inf,))[0]:
                    onward[used | held] = so_far + score, used, symbol
    symbols, used = [], (1 << len(bits)) - 1
    while used:
        _, used, last = best[_first(~used)][used]
        symbols += [last] if last else []
    return sorted(symbols, key=lambda symbol: symbol.box.x)


def _making_sense(symbols: list[Symbol]) -> list[Symbol]:
    """A 1 can look like a slash or a bracket. Where those would make no sense, it is far likelier.

    And a dot between two digits is not passed over if it may well be a point: the number would be another.
    """
    kinds = [symbol.kind for symbol in symbols]
    for place, symbol in enumerate(symbols):
        if kinds[place] not in ("/", "(", ")", STRAY):
            continue
        before, after = ([k for k in side if k != STRAY] for side in (kinds[:place], kinds[place + 1 :]))
        is_odd = {
            "/": not (before and after and before[-1] in (GLYPH, ")") and after[0] in (GLYPH, "(", "-")),
            "(": ")" not in after,
            ")": "(" not in before,
            STRAY: before[-1:] == after[:1] == [GLYPH] and symbol.chances[_POINTS].sum() > DOUBT,
        }
        if is_odd[kinds[place]]:
            symbol.chances[KINDS.index(kinds[place])] *= ODD
    return symbols


def _first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


@cache
def _grouper() -> Model:
    return replace(shipped("grouping"), network=folded(shipped("grouping").network))


@cache
def _columns() -> tuple[Array, list[int]]:
    """The matrix that adds the model's outputs up into KINDS, and which of them are digits."""
    classes = shipped("grouping").classes
    kinds = [GLYPH if name in (*DIGITS, LETTER) else name for name in classes]
    weights = np.where(np.equal(classes, LETTER), LETTERS, 1)[:, None]
    return np.equal.outer(kinds, KINDS) * weights, [classes.index(digit) for digit in DIGITS]
