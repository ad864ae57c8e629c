"""The compiled module runs on any x86-64-v2 processor, whatever machine built it."""

import platform
import re

import pytest

from hundred_one import engine
from tests.support.forms import ROOT, needs_compiled
from tests.support.installing import run

pytestmark = [
    pytest.mark.packaging,
    pytest.mark.skipif(platform.machine() != "x86_64", reason="it is about x86-64"),
]

# AVX and its heirs, then BMI, then the rest. Older processors run `tzcnt` as `bsf`, which gives
# the same for all but 0, so compilers write it for any of them.
NEWER = re.compile(
    r"v\w+|k\w+"
    r"|(andn|bextr|bls(i|msk|r)|bzhi|mulx|pdep|pext|rorx|s(ar|hl|hr)x)[lq]?"
    r"|(lzcnt|movbe|adcx|adox|rdrand|rdseed)[wlq]?|(aes|sha1|sha256|pclmul|gf2p8)\w+"
)


def newer_instructions_in(binary):
    listing = run("objdump", "--disassemble", "--no-show-raw-insn", binary, cwd=ROOT)
    used = set(re.findall(r"(?m)^ *[0-9a-f]+:\t(\w+)", listing))
    assert used
    return set(filter(NEWER.fullmatch, used))


@needs_compiled
def test_the_module_has_no_newer_instruction():
    assert newer_instructions_in(engine.run.__file__) == set()


def test_one_would_be_found(tmp_path):
    source = "long f(long a) { return a & (a - 1); }  double g(double a) { return a * a; }"
    (tmp_path / "newer.c").write_text(source, encoding="utf-8")
    run("cc", "-O2", "-march=x86-64-v3", "-c", "newer.c", cwd=tmp_path)
    assert newer_instructions_in(tmp_path / "newer.o") == {"blsr", "vmulsd"}
