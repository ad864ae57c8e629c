"""Compiling a Cython module to an extension, with whatever C compiler Python was built for."""

import platform
import re
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

_SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# A build for macOS may be for both of its processors at once, and Windows has other flags.
_IS_X86 = platform.machine() in ("x86_64", "amd64") and sys.platform not in ("darwin", "win32")
_TUNING = [
    # Many Intel processors are slow at a jump across a 32-byte line. GCC's flag, then Clang's.
    "-Wa,-mbranches-within-32B-boundaries",
    "-mbranches-within-32B-boundaries",
    # Reading two fields at once waits for both to be written.
    "-fno-tree-vectorize",
    # The many checks are shorter where they jump within their own function.
    "-fno-reorder-blocks-and-partition",
    # What is not marked `inlined` is rare, and would crowd the registers of what is not.
    "-fno-inline-functions-called-once",
]


class NoCompilerError(Exception):
    """The machine cannot compile C for this Python."""


class _Build(build_ext):
    """It adds whichever of the optional flags the compiler takes."""

    def build_extension(self, ext: Extension) -> None:
        ext.extra_compile_args += filter(self._takes, _TUNING if _IS_X86 else ())
        super().build_extension(ext)

    def _takes(self, flag: str) -> bool:
        trial = Path(self.build_temp) / "trial.c"
        trial.write_text("int trial;")
        command = [*self.compiler.compiler_so, flag, "-Werror", "-c", trial.name]
        return subprocess.run(command, cwd=trial.parent, capture_output=True).returncode == 0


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
    _insist_on_inlining(source.with_suffix(".c"))
    distribution = Distribution({"ext_modules": modules, "cmdclass": {"build_ext": _Build}})
    command = distribution.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    try:
        distribution.run_command("build_ext")
    except (BaseError, CCompilerError, OSError) as error:
        raise NoCompilerError(str(error)) from error
    return Path(command.get_ext_fullpath(name))


def _insist_on_inlining(c_file: Path) -> None:
    """Cython's ``inline`` is a mere hint. Its own many helpers are left to the C compiler."""
    ours = re.compile(r"^static CYTHON_INLINE (?=.* __pyx_f_\d)", re.MULTILINE)
    c_file.write_text(ours.sub("static INLINED ", c_file.read_text("utf-8")), "utf-8")


def _flags(sanitized: bool) -> list[str]:
    if sys.platform == "win32":
        return []
    # Fused multiplying and adding rounds otherwise than Python, which would change bots' moves.
    flags = ["-ffp-contract=off", "-w"]  # and warnings on generated C help no user
    if sanitized:
        return [*flags, *_SANITIZERS, "-O1", "-fno-wrapv"]
    if _IS_X86:
        flags.append("-mpopcnt")
    return [*flags, "-O2", "-g0"]
