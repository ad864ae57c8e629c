"""No module of the package imports itself by way of others, not even lazily or for its types."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import hundred_one as h


def imports_in(package):
    """For each module, those that it names. Imports are absolute."""
    paths = {
        ".".join(path.relative_to(package.parent).parts).removesuffix(".py"): path
        for path in package.rglob("*.py")
    }
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}

    def named(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, path
                names = [f"{node.module}.{alias.name}" for alias in node.names]
                yield from (name if name in paths else node.module for name in names)

    return {name: paths.keys() & named(path) for name, path in paths.items()}


def circle_in(package):
    try:
        TopologicalSorter(imports_in(package)).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_there_is_no_circle():
    assert circle_in(Path(h.__file__).parent) == set()


@pytest.mark.parametrize("back", ["import top", "def late():\n    from top import name"])
def test_one_would_be_found(tmp_path, back):
    (top := tmp_path / "top").mkdir()
    (top / "__init__.py").write_text("from top import part", encoding="utf-8")
    (top / "part.py").write_text(back, encoding="utf-8")
    assert circle_in(top) == {"top", "top.part"}
