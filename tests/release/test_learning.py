"""A policy that was trained on a released game still sees and does the same."""

import pytest

from tests.release import stored
from tests.release.learning import episode_of

pytest.importorskip("pettingzoo")

PINNED = stored.read("episodes.json.xz")


@pytest.mark.parametrize("table", PINNED)
def test_an_episode_goes_as_in_the_release(table):
    assert episode_of(table) == PINNED[table]
