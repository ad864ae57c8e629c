"""The package's top: its names, and what importing it costs."""

import subprocess
import sys

import hundred_one as h


def test_importing_loads_attrs_alone_and_reading_rules_adds_only_lark():
    program = """
import sys
heavy = {"attrs", "lark", "rich", "numpy", "matplotlib", "pygments"}
import hundred_one as h
print(*sorted(heavy & set(sys.modules)))
h.to_json(h.new_game(h.parse_variant("extends classic"), 2))
print(*sorted(heavy & set(sys.modules)))
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines() == ["attrs", "attrs lark"]


def test_every_exported_name_exists_and_no_other_is_made_up():
    assert all(getattr(h, name) for name in dir(h))
    assert not hasattr(h, "load_varient")
