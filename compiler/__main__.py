"""``python -m compiler FOLDER``: make there, in a folder for each, the parts that a build adds."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from compiler import bundled_store, parser_tables
from compiler.extension import NoCompilerError, compile_module
from compiler.kinds import UntranslatableError
from compiler.module import translate_engine
from hundred_one.engine import freshness

_NAME = "hundred_one.engine._compiled"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--form", choices=["any", "pure", "compiled", "sanitized"], default="any")
    args = parser.parse_args()
    parser_tables.write(args.folder / "grammar")
    bundled_store.write(args.folder / "grammar")
    try:
        if args.form != "pure":
            _compile_engine(args.folder / "engine", sanitized=args.form == "sanitized")
    except UntranslatableError as error:
        sys.exit(f"{error}\nSee docs/compiler.md for what the engine may say.")
    except NoCompilerError as error:
        if args.form != "any":
            sys.exit(f"the engine could not be compiled: {error}")
        print(f"the engine will run interpreted, as it could not be compiled: {error}")


def _compile_engine(folder: Path, *, sanitized: bool) -> None:
    check = freshness.check_built_from.__name__
    guard = f"from {freshness.__name__} import {check}\n{check}({freshness.digest()!r})"
    cython = translate_engine(guard)
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        shutil.copy(compile_module(_NAME, cython, Path(scratch), sanitized=sanitized), folder)


if __name__ == "__main__":
    main()
