"""`simulate` counts the rules that fire as the release did."""

import pytest

from tests.release import stored
from tests.release.simulated import counts_of

PINNED = stored.read("simulations.json.xz")


@pytest.mark.parametrize("rules", PINNED)
@pytest.mark.thorough
def test_a_simulation_counts_as_in_the_release(rules):
    assert counts_of(rules) == PINNED[rules]
