"""A compiled twin of the engine, for playing very many rounds. It needs the ``fast`` extra.

It is driven by tables made from a variant's rules, and plays the very match that the engine would:
the same shuffles, and the same choices by the same bots. Its modules mirror the engine's, which
explain the rules. Importing this package loads neither numba nor numpy.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from hundred_one.errors import MissingExtraError, SetupError
from hundred_one.kernel.coverage import why_not_covered
from hundred_one.match.arguments import check_players, check_seat, check_seed, check_variant
from hundred_one.model.cards import CARDS
from hundred_one.rules import CardRule, Rules, Variant

if TYPE_CHECKING:
    from hundred_one.kernel.matches import Matches

__all__ = ["BOT_NAMES", "is_installed", "play_matches", "require", "warm_up", "why_not"]

BOT_NAMES = ("random", "greedy", "heuristic")
"""The bots that can take a seat in ``play_matches``."""

_FEATURE = "the compiled kernel"


@cache
def is_installed() -> bool:
    """Whether numba is there, and loads."""
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


def why_not(variant: Variant) -> str | None:
    """Why this variant must be played on the core; ``None`` if the kernel can play it."""
    check_variant(variant)
    if not is_installed():
        return str(MissingExtraError(_FEATURE, "fast"))
    return why_not_covered(variant)


def require(variant: Variant) -> None:
    """Raise the error that says why the kernel cannot play this variant, if it cannot."""
    if reason := why_not(variant):
        raise SetupError(reason) if is_installed() else MissingExtraError(_FEATURE, "fast")


def warm_up() -> None:
    """Compile the kernel, or load it from disk, now and not on first use."""
    variant = Variant(Rules(cards=tuple(map(CardRule, CARDS)), jokers=1))
    play_matches(variant, ["random", "random"], [])
    from hundred_one.kernel.playouts import warm_up_playouts

    warm_up_playouts()


def play_matches(
    variant: Variant,
    bots: Sequence[str],
    seeds: Iterable[int],
    *,
    dealer: int | None = None,
    move_limit: int = 100_000,
) -> "Matches":
    """Play a match for each seed, with the named bot in each seat.

    Each is the match that ``new_game(variant, len(bots), seed, dealer=dealer)`` starts and
    ``make_bot(name, seat_seed(seed, seat))`` plays, stopped after ``move_limit`` moves.
    """
    require(variant)
    if not isinstance(bots, Sequence) or any(name not in BOT_NAMES for name in bots):
        raise SetupError(f"bots must name, for each seat, one of {', '.join(BOT_NAMES)}")
    check_players(variant, len(bots))
    if dealer is not None:
        check_seat(dealer, len(bots), "dealer")
    if type(move_limit) is not int or move_limit < 0:
        raise SetupError(f"move_limit must be a whole number from 0, not {move_limit!r:.40}")
    from hundred_one.kernel.matches import play_batch

    return play_batch(variant, bots, _checked(seeds), dealer, min(move_limit, 2**62))


def _checked(seeds: Iterable[int]) -> list[int]:
    numbers = [check_seed(seed) for seed in seeds] if isinstance(seeds, Iterable) else [None]
    if None in numbers:
        raise SetupError("seeds must list a whole number for each match")
    return [number for number in numbers if number is not None]
