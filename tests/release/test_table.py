"""A server that is upgraded in the middle of its matches goes on with them."""

import pytest

from tests.release import stored
from tests.release.tables import reopened, revisit

for _module in ("starlette", "uvicorn", "websockets"):
    pytest.importorskip(_module)

PINNED = stored.read("tables.json")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with reopened(tmp_path_factory.mktemp("table")) as server:
        yield server


@pytest.mark.parametrize("name", PINNED)
def test_a_table_of_the_release_opens_and_plays_on(server, name):
    assert revisit(server, PINNED[name]) == PINNED[name]["seen"]
