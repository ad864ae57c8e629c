"""Compiling a Cython module to an extension, with whatever C compiler Python was built for."""

import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

_SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class NoCompilerError(Exception):
    """The machine cannot compile C for this Python."""


def compile_module(name: str, cython: str, folder: Path, *, sanitized: bool = False) -> Path:
    """Build the extension in a folder, and return its file."""
    source = folder / f"{name.rpartition('.')[2]}.pyx"
    source.write_text(cython, encoding="utf-8")
    extension = Extension(
        name,
        [str(source)],
        include_dirs=[str(Path(__file__).parent)],
        define_macros=[("CYTHON_CLINE_IN_TRACEBACK", "0")],
        extra_compile_args=_flags(sanitized),
        extra_link_args=_SANITIZERS if sanitized else [],
    )
    modules = cythonize([extension], quiet=True)  # type: ignore[no-untyped-call]
    distribution = Distribution({"ext_modules": modules})
    command = distribution.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    try:
        distribution.run_command("build_ext")
    except (BaseError, CCompilerError, OSError) as error:
        raise NoCompilerError(str(error)) from error
    return Path(command.get_ext_fullpath(name))


def _flags(sanitized: bool) -> list[str]:
    if sys.platform == "win32":
        return []
    # Fused multiplying and adding rounds otherwise than Python, which would change bots' moves.
    flags = ["-ffp-contract=off", "-w"]  # and warnings on generated C help no user
    if sanitized:
        return [*flags, *_SANITIZERS, "-O1", "-fno-wrapv"]
    # A build for macOS may be for both of its processors at once.
    if platform.machine() in ("x86_64", "amd64") and sys.platform != "darwin":
        flags.append("-mpopcnt")
    return [*flags, "-O2", "-g0", "-DCYTHON_INLINE=inline __attribute__((always_inline))"]
