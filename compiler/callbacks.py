"""A function that is marked ``in_python``, as translated code calls it."""

from types import FunctionType
from typing import get_type_hints

from compiler import glue
from compiler.kinds import Function, kind_of
from compiler.unit import Unit


def signature_of(function: FunctionType) -> Function:
    """The kinds of its parameters and of its result."""
    *parameters, result = map(kind_of, get_type_hints(function, include_extras=True).values())
    return Function(tuple(parameters), result)


def callback(function: FunctionType, unit: Unit) -> str:
    """Its C form. The half that holds Python objects has returned before the other gives up."""
    name, signature = function.__name__, signature_of(function)
    twin, kinds = f"quick_{name}", dict(enumerate(signature.parameters))
    callee = twin if f" {twin}(" in glue.RUNTIME else unit.imported(function)
    call = f"{callee}({', '.join(glue.to_python(f'p{n}', kind) for n, kind in kinds.items())})"
    parameters = ", ".join(f"{kind.c} p{n}" for n, kind in kinds.items())
    return f"""
cdef bint tried_{name}({signature.result.c}* result, {parameters}) noexcept:
    try:
        {glue.read_into("result[0]", call, signature.result)}
        return True
    except OverflowError:
        return False
    except BaseException as error:
        raised.append(error)
        return False

cdef {signature.result.c} python_{name}({parameters}) noexcept:
    global way_out
    cdef {signature.result.c} result
    cdef void* own_way_out = way_out
    cdef bint has_result = tried_{name}(&result, {", ".join(f"p{n}" for n in kinds)})
    way_out = own_way_out
    require(has_result)
    return result
"""
