"""Assignments. A sequence is a C value, which is built in place from its pieces."""

import ast
from itertools import count

from compiler.expressions import Code, Expressions
from compiler.kinds import INT, NONE, SUBSETS, THING, Kind, Sequence, described, is_held, is_mutable
from compiler.source import Source, changed_name, names_in
from compiler.unit import Unit
from hundred_one.engine.primitives import SINGLE


class Assignments(Expressions):
    """Writes the lines that store values."""

    def __init__(self, source: Source, unit: Unit) -> None:
        super().__init__(source, unit)
        self.lines: list[str] = []
        self.depth = 1
        self.declarations: list[str] = []
        self._temporaries = count()

    def emit(self, line: str) -> None:
        """Add a line at the current depth."""
        self.lines.append("    " * self.depth + line)

    def declare(self, name: str, kind: Kind) -> Code:
        """Make room for a new variable."""
        self.declarations.append(f"cdef {self.unit.need(kind).c} {name}")
        return Code(name, kind)

    def temporary(self, kind: Kind) -> Code:
        """A variable that the source does not have."""
        return self.declare(f"t_{next(self._temporaries)}", kind)

    def local(self, node: ast.Name, kind: Kind) -> Code:
        """A local that is about to be assigned. Its first assignment gives its kind."""
        if node.id not in self.locals:
            self.locals[node.id] = self.declare(f"v_{node.id}", kind)
        return self.locals[node.id]

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        """``target = value``"""
        if isinstance(target, ast.Tuple):
            self._assign_several(target, value)
            return
        place = self._place(target, value)
        if isinstance(target, ast.Subscript):
            self.check_order([value, target.value, target.slice])
        self.store(place, value)
        if isinstance(target, ast.Name):
            self.assigned.add(target.id)

    def store(self, place: Code, value: ast.expr) -> None:
        """Put an expression's value in a variable, a field or an item."""
        if isinstance(place.kind, Sequence) and is_held(place.kind):
            self._store_sequence(place, place.kind, value)
        else:
            self.emit(f"{place.text} = {self.typed(value, place.kind)}")

    def extend(self, place: Code, kind: Sequence, piece: ast.expr, at: str = "") -> None:
        """Add to a sequence a piece: one item, a slice, or a whole other sequence."""
        if (item := self._single_item(piece)) is not None:
            self.append(place, kind, item)
            return
        if isinstance(piece, ast.Subscript) and self.value(piece.value).kind == SUBSETS:
            self._extend_by_subset(place, kind, piece, at)
            return
        bounds = ["0", "END"]
        if isinstance(piece, ast.Subscript) and isinstance(piece.slice, ast.Slice):
            if piece.slice.step:
                raise self.source.fault(piece, "a slice with a step is not translated")
            ends = zip((piece.slice.lower, piece.slice.upper), bounds, strict=True)
            bounds = [self.typed(end, INT) if end else open_end for end, open_end in ends]
            piece = piece.value
        code = self.value(piece)
        if not isinstance(code.kind, Sequence) or code.kind.stored != kind.stored:
            raise self.source.fault(piece, f"{described(code.kind)} is used as {described(kind)}")
        if isinstance(piece, ast.Call | ast.IfExp):
            code, result = self.temporary(code.kind), code.text
            self.emit(f"{code.text} = {result}")
        items = f"{code.text}.items, {code.text}.size, {', '.join(bounds)}"
        self.emit(f"{kind.name}_put(&{place.text}, {at or place.text + '.size'}, {items})")

    def append(self, place: Code, kind: Sequence, item: ast.expr) -> None:
        """Add one item to a sequence."""
        if is_mutable(kind.item):
            raise self.source.fault(item, "a mutable value would be copied")
        value = self.typed(item, kind.item)
        checked = f"as_byte({value})" if kind.python is bytes else value
        self.emit(f"{kind.name}_append(&{place.text}, {checked})")

    def pieces(self, node: ast.expr) -> list[ast.expr]:
        """The parts that an expression joins into a sequence."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return self.pieces(node.left) + self.pieces(node.right)
        if isinstance(node, ast.Tuple):
            return [
                item.value if isinstance(item, ast.Starred) else ast.Tuple([item], ast.Load())
                for item in node.elts
            ]
        return [] if self.source.known_value(node) == b"" else [node]

    def _extend_by_subset(self, place: Code, kind: Sequence, piece: ast.Subscript, at: str) -> None:
        if kind.item != THING:
            raise self.source.fault(piece, f"things are used as {described(kind)}")
        self.check_order([piece.value, piece.slice])
        things, of_set = self.value(piece.value).text, self.typed(piece.slice, INT)
        size, room = f"{place.text}.size", f"{place.text}.items, {kind.room}"
        self.emit(f"{size} = put_subset({room}, {at or size}, {things}, {of_set})")

    def _place(self, target: ast.expr, value: ast.expr) -> Code:
        if isinstance(target, ast.Name):
            place = self.locals.get(target.id) or self.local(target, self.value(value).kind)
            can_hold = place.kind != NONE
            is_copied = isinstance(place.kind, Sequence) and is_mutable(place.kind)
        else:
            place = self.value(target)
            owner = self.value(target.value).kind if hasattr(target, "value") else NONE
            can_hold, is_copied = is_mutable(owner), is_mutable(place.kind)
        if is_copied or not can_hold:
            raise self.source.fault(target, f"{ast.unparse(target)} cannot be assigned in C")
        return place

    def _assign_several(self, targets: ast.Tuple, values: ast.expr) -> None:
        if not (isinstance(values, ast.Tuple) and len(values.elts) == len(targets.elts)):
            raise self.source.fault(values, "each target needs a value of its own")
        pairs = list(zip(targets.elts, values.elts, strict=True))
        if not any(self._disturbs(pairs[n][0], pairs[n + 1 :]) for n in range(len(pairs))):
            for target, value in pairs:
                self.assign(target, value)
            return
        held = []
        for target, value in pairs:
            temporary = self.temporary(self._place(target, value).kind)
            self.store(temporary, value)
            self.locals[temporary.text] = temporary
            self.assigned.add(temporary.text)
            held.append(ast.copy_location(ast.Name(temporary.text, ast.Load()), value))
        for target, name in zip(targets.elts, held, strict=True):
            self.assign(target, name)

    def _disturbs(self, target: ast.expr, later: list[tuple[ast.expr, ast.expr]]) -> bool:
        """Whether assigning the target first could change what the later values are."""
        values = [value for _, value in later]
        calls = any(isinstance(node, ast.Call) for value in values for node in ast.walk(value))
        is_local = isinstance(target, ast.Name)
        return changed_name(target) in names_in(values) or (calls and not is_local)

    def _store_sequence(self, place: Code, kind: Sequence, value: ast.expr) -> None:
        pieces = self.pieces(value)
        self.check_order(pieces)
        if not pieces:
            self.emit(f"{place.text}.size = 0")
        elif len(pieces) == 1 and self._single_item(pieces[0]) is None:
            self.extend(place, kind, pieces[0], at="0")
        elif (kept := self._start_kept(place, pieces)) is not None:
            self.extend(place, kind, pieces[1], at=f"clamped({kept}, {place.text}.size)")
        else:  # a piece may be read from the very place
            built = self.temporary(kind)
            self.emit(f"{built.text}.size = 0")
            for piece in pieces:
                self.extend(built, kind, piece)
            self.emit(f"{kind.name}_copy(&{place.text}, &{built.text})")

    def _start_kept(self, place: Code, pieces: list[ast.expr]) -> str | None:
        """The ``n`` of ``x = x[:n] + y[...]``, whose start need not move."""
        match pieces:
            case [
                ast.Subscript(whole, ast.Slice(None, ast.expr() as end, None)),
                ast.Subscript(slice=ast.Slice()),
            ] if self.value(whole) == place:
                return self.typed(end, INT)
        return None

    def _single_item(self, piece: ast.expr) -> ast.expr | None:
        if isinstance(piece, ast.Tuple):
            return piece.elts[0]
        if isinstance(piece, ast.Subscript) and self.source.known_value(piece.value) is SINGLE:
            return piece.slice
        return None
