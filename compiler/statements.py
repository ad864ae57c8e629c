"""A Python function as a C one."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from compiler.assignments import Assignments
from compiler.expressions import Code, item_at
from compiler.kinds import (
    INT,
    NONE,
    Sequence,
    UntranslatableError,
    is_held,
    is_mutable,
    kind_of,
)
from compiler.source import changed_name
from hundred_one.engine.primitives import members


class Statements(Assignments):
    """Translates one function."""

    def translated(self) -> list[str]:
        """The function's lines of Cython."""
        source, parameters = self.source, []
        for name, kind in source.parameters.items():
            if isinstance(kind, Sequence) and is_mutable(kind):
                raise source.fault(source.tree, "a list would be copied: pass its record")
            self.locals[name] = Code(f"v_{name}", self.unit.need(kind))
            self.assigned.add(name)
            parameters.append(f"{kind.c} v_{name}")
        result = self.unit.need(source.result)
        if self.block(source.tree.body):
            self._return(ast.Return(lineno=source.tree.end_lineno or source.tree.lineno))
        inline = "inline " if source.is_inlined else ""
        head = f"cdef {inline}{result.c} {source.c_name}({', '.join(parameters)})"
        declarations = [f"    {line}" for line in self.declarations]
        return [f"{head} noexcept:", *declarations, *self.lines]

    def block(self, statements: list[ast.stmt]) -> bool:
        """Translate some statements, and say whether their end can be reached."""
        self.emit("pass")
        for node in statements:
            translate = getattr(self, f"_{type(node).__name__.lower()}", None)
            if translate is None:
                raise self.source.fault(node, f"{type(node).__name__} is not translated")
            if translate(node) is False:
                return False
        return True

    @contextmanager
    def indented(self, head: str) -> Iterator[None]:
        """A nested block. What it assigns is not sure to have a value after it."""
        before = set(self.assigned)
        self.emit(f"{head}:")
        self.depth += 1
        yield
        self.depth -= 1
        self.assigned = before

    def _expr(self, node: ast.Expr) -> None:
        match node.value:
            case ast.Constant(str()):
                pass
            case ast.Call(ast.Attribute(owner, "append"), [item]):
                text, kind = self.sequence(owner)
                self.check_order([owner, item])
                self.append(Code(text, kind), kind, item)
            case _:
                self.emit(self.value(node.value).text)

    def _assign(self, node: ast.Assign) -> None:
        first, *others = node.targets
        is_constant = isinstance(node.value, ast.Constant) or not self.pieces(node.value)
        if others and not is_constant:
            raise self.source.fault(node, "only a literal is assigned to several targets")
        for target in (first, *others):
            self.assign(target, node.value)

    def _annassign(self, node: ast.AnnAssign) -> None:
        if not (isinstance(node.target, ast.Name) and node.value):
            raise self.source.fault(node, "only a local with a value is annotated")
        try:
            annotation = eval(ast.unparse(node.annotation), self.source.function.__globals__)
            self.local(node.target, kind_of(annotation))
        except UntranslatableError as error:
            raise self.source.fault(node, error) from None
        self.assign(node.target, node.value)

    def _augassign(self, node: ast.AugAssign) -> None:
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        ast.increment_lineno(old, node.lineno - 1)
        place = self.value(old)
        if isinstance(place.kind, Sequence) and is_held(place.kind):
            pieces = self.pieces(node.value)
            if len(pieces) != 1 or not isinstance(node.op, ast.Add):
                raise self.source.fault(node, "one piece is added to a sequence at a time")
            self.check_order([old, node.value])
            self.extend(place, place.kind, pieces[0])
        else:
            self.assign(old, ast.copy_location(ast.BinOp(old, node.op, node.value), node))

    def _return(self, node: ast.Return) -> bool:
        result = self.source.result
        if (node.value is None) != (result == NONE) or is_mutable(result):
            raise self.source.fault(node, f"this does not return a {result.name} that C can")
        self.emit(f"return {self.typed(node.value, result) if node.value else ''}")
        return False

    def _assert(self, node: ast.Assert) -> None:
        self.emit(f"require({self.truth(node.test)})")

    def _break(self, node: ast.Break) -> bool:
        self.emit("break")
        return False

    def _continue(self, node: ast.Continue) -> bool:
        self.emit("continue")
        return False

    def _if(self, node: ast.If) -> bool:
        reached = []
        for head, body in ((f"if {self.truth(node.test)}", node.body), ("else", node.orelse)):
            with self.indented(head):
                if self.block(body):
                    reached.append(self.assigned)
        if reached:
            self.assigned = set.intersection(*reached)
        return bool(reached)

    def _while(self, node: ast.While) -> None:
        self._refuse_else(node)
        with self.indented(f"while {self.truth(node.test)}"):
            self.block(node.body)

    def _for(self, node: ast.For) -> None:
        self._refuse_else(node)
        if not isinstance(node.target, ast.Name):
            raise self.source.fault(node, "a loop has one variable")
        head, item, *steps = self._loop(node)
        with self.indented(head.text):
            variable = self.local(node.target, item.kind)
            self.emit(f"{variable.text} = {self.converted(item, variable.kind, node)}")
            for step in steps:
                self.emit(step.text)
            self.assigned.add(node.target.id)
            self.block(node.body)

    def _loop(self, node: ast.For) -> list[Code]:
        """The head of a loop, each item, and any step to take once the item is read."""
        counter = f"step_{len(self.declarations)}"
        self.declarations.append(f"cdef i64 {counter}")
        match node.iter:
            case ast.Call(callee, [end]) if self.source.known_value(callee) is range:
                head = f"for {counter} in range({self.typed(end, INT)})"
                return [Code(head, NONE), Code(counter, INT)]
            case ast.Call(callee, [of_set]) if self.source.known_value(callee) is members:
                self.emit(f"{counter} = unsigned_set({self.typed(of_set, INT)})")
                item, step = f"lowest({counter})", f"{counter} &= {counter} - 1"
                return [Code(f"while {counter}", NONE), Code(item, INT), Code(step, NONE)]
        text, kind = self.sequence(node.iter)
        changed = self.unit.changes.made_by(self.source, [node.target, *node.body])
        if changed_name(node.iter) in changed:
            raise self.source.fault(node, "the loop changes what it goes through")
        items = f"items_{len(self.declarations)}"
        self.declarations.append(f"cdef {kind.c}* {items}")
        self.emit(f"{items} = &{text}")
        head = f"for {counter} in range({items}.size)"
        return [Code(head, NONE), item_at(f"&{items}.items[{counter}]", kind)]

    def _refuse_else(self, node: ast.For | ast.While) -> None:
        if node.orelse:
            raise self.source.fault(node, "a loop with an else is not translated")
