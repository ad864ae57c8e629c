"""The rules of a game as one value. Every default is the language's default."""

from enum import StrEnum

from attrs import field, frozen

from hundred_one.model import bounds
from hundred_one.model.cards import JOKER, Card
from hundred_one.model.declarations import Form, declarations_of, setting
from hundred_one.model.effects import CardRule
from hundred_one.model.limits import Limit


@frozen
class ByPlayers:
    """A number that may depend on how many play: ``deal: 5, 7 for 2 players``."""

    usual: int
    """The number at the most players allowed."""
    exceptions: tuple[tuple[int, int], ...] = ()
    """Rising (players, number) pairs, for each count from 2 up whose number differs."""

    def at(self, players: int) -> int:
        """The number for this many players."""
        return dict(self.exceptions).get(players, self.usual)


class Direction(StrEnum):
    """Which way play runs. Left is rising seat order."""

    LEFT = "left"
    RIGHT = "right"


class Dealer(StrEnum):
    """Who deals after the first round."""

    ROTATES = "rotates"
    BY_LOT = "by_lot"
    WINNER = "winner"


class Opening(StrEnum):
    """Where a round's first card comes from."""

    LEFT_LEADS = "left_leads"
    RIGHT_LEADS = "right_leads"
    DEALER_LEADS = "dealer_leads"
    WINNER_LEADS = "winner_leads"
    """Without a winner still playing, the player after the dealer leads."""
    TURN_UP = "turn_up"


class Follow(StrEnum):
    """A way for a card to match the top card."""

    SUIT = "suit"
    RANK = "rank"
    COLOUR = "colour"


class AfterDraw(StrEnum):
    """What a player who has drawn may play."""

    MAY_PLAY_IT = "may_play_it"
    MUST_PLAY_IT = "must_play_it"
    MAY_PLAY_ANY = "may_play_any"
    MAY_NOT_PLAY = "may_not_play"


@frozen
class Draw:
    """``draw: 1, may play it``. Cards are drawn one at a time."""

    limit: int | None = 1
    """The most cards in one turn. ``None`` is ``until it fits``."""
    then: AfterDraw = AfterDraw.MAY_PLAY_IT


class Refill(StrEnum):
    """What happens to the pile when a card is needed and the stock is empty."""

    TURN_OVER = "turn_over"
    SHUFFLE = "shuffle"
    NEVER = "never"


class NothingToDraw(StrEnum):
    """What a player does when there is no card to draw."""

    PLAY_IF_ABLE = "play_if_able"
    MAY_PASS = "may_pass"
    ROUND_ENDS = "round_ends"
    """Play if able; the first pass blocks the round."""


@frozen
class Several:
    """``several at once: Q, only to go out``: cards laid together with others of their rank."""

    cards: frozenset[Card]
    only_to_go_out: bool = False


@frozen
class Streak:
    """``may end round: 4 in a row of 7..A``: who lays the last of them may stop the round."""

    length: int
    cards: frozenset[Card]


@frozen(kw_only=True, cache_hash=True)
class Rules:
    """A game's rules with every layer, role and selector resolved."""

    cards: tuple[CardRule, ...] = field(
        metadata=setting("deck", irregular=("deck",), always_written=True)
    )
    """One for each distinct card of the deck, in sorted order."""
    decks: ByPlayers = field(default=ByPlayers(1), metadata=setting("decks", irregular=("decks",)))
    """Copies of the whole deck, by the number of players who start the match."""
    jokers: int = field(default=0, metadata=setting("jokers", Form("{number}", bounds.JOKERS)))
    """Jokers in each deck."""
    min_players: int = 2
    max_players: int = field(
        default=5, metadata=setting("players", irregular=("players",), always_written=True)
    )

    deal: ByPlayers = field(
        default=ByPlayers(3), metadata=setting("deal", irregular=("deal",), always_written=True)
    )
    """Cards each, by the number of players in the round."""
    dealer: Dealer = field(
        default=Dealer.ROTATES,
        metadata=setting(
            "dealer",
            Form("rotates", Dealer.ROTATES, "dealer.rotates"),
            Form("by lot", Dealer.BY_LOT, "dealer.by_lot"),
            Form("winner", Dealer.WINNER, "dealer.winner"),
            always_written=True,
        ),
    )
    direction: Direction = field(
        default=Direction.LEFT,
        metadata=setting(
            "direction",
            Form("left", Direction.LEFT, "direction.left"),
            Form("right", Direction.RIGHT, "direction.right"),
        ),
    )
    opening: Opening = field(
        default=Opening.LEFT_LEADS,
        metadata=setting(
            "opening",
            Form("left of dealer leads", Opening.LEFT_LEADS),
            Form("right of dealer leads", Opening.RIGHT_LEADS),
            Form("dealer leads", Opening.DEALER_LEADS),
            Form("winner leads", Opening.WINNER_LEADS),
            Form("turn up", Opening.TURN_UP),
            always_written=True,
        ),
    )
    extra_card: bool = field(
        default=True,
        metadata=setting(
            "opener", Form("gets an extra card", True), Form("gets no extra card", False)
        ),
    )
    """The opening card comes on top of the opener's deal, not out of it."""
    opening_acts: bool = field(
        default=True,
        metadata=setting("opening card", Form("acts", True), Form("does nothing", False)),
    )
    never_opens: frozenset[Card] = field(
        default=frozenset(),
        metadata=setting("never open with", Form("nothing", frozenset()), Form("{cards}")),
    )
    """Buried when turned up, and not led, unless there is nothing else."""

    follow: frozenset[Follow] = field(
        default=frozenset({Follow.SUIT, Follow.RANK}),
        metadata=setting("follow", irregular=("follow",), always_written=True),
    )
    draw: Draw = field(
        default=Draw(), metadata=setting("draw", irregular=("draw",), always_written=True)
    )
    draw_by_choice: bool = field(
        default=True,
        metadata=setting(
            "drawing",
            Form("always allowed", True, "draw.by_choice"),
            Form("only when stuck", False, "draw.when_stuck"),
        ),
    )
    """Drawing is allowed with a fitting card in hand."""
    stock: Refill = field(
        default=Refill.TURN_OVER,
        metadata=setting(
            "stock",
            Form("turn over", Refill.TURN_OVER, "stock.turn_over"),
            Form("shuffle", Refill.SHUFFLE, "stock.shuffle"),
            Form("never refilled", Refill.NEVER, "stock.never"),
            always_written=True,
        ),
    )
    refill_multiplier: int = field(
        default=0,
        metadata=setting(
            "each refill",
            Form("nothing", 0),
            Form("multiplier +{number}", bounds.MULTIPLIER, "stock.multiplier"),
        ),
    )
    """Added to the round's multiplier by each refill of the stock."""
    nothing_to_draw: NothingToDraw = field(
        default=NothingToDraw.PLAY_IF_ABLE,
        metadata=setting(
            "nothing to draw",
            Form("play if able", NothingToDraw.PLAY_IF_ABLE, "no_draw.play_if_able"),
            Form("may pass", NothingToDraw.MAY_PASS, "no_draw.may_pass"),
            Form("round ends", NothingToDraw.ROUND_ENDS, "no_draw.play_if_able"),
        ),
    )
    several: Several | None = field(
        default=None, metadata=setting("several at once", irregular=("several",))
    )
    announce: int = field(
        default=0,
        metadata=setting(
            "announce",
            Form("never", 0),
            Form("or draw {number}", bounds.DRAWN, "announce"),
            chapter="turn",
        ),
    )
    """Cards drawn for laying the second-last card unannounced. With 0, nobody announces."""
    reverse_skips: bool = field(
        default=False,
        metadata=setting(
            "reverse for two",
            Form("does nothing", False, "reverse.does_nothing"),
            Form("skips", True, "reverse.skips"),
        ),
    )
    """Between two players, a reverse makes the other one miss the turn."""

    last_card_acts: bool = field(
        default=True,
        metadata=setting(
            "last card",
            Form("acts", True, "last_card.acts"),
            Form("does nothing", False, "last_card.does_nothing"),
        ),
    )
    out_on_cover: bool = field(
        default=False,
        metadata=setting(
            "last cover card",
            Form("must be covered", False, "last_cover.stays"),
            Form("goes out", True, "last_cover.goes_out"),
        ),
    )
    """A last card that keeps its player on turn goes out like any other."""
    may_end_round: Streak | None = field(
        default=None, metadata=setting("may end round", irregular=("may_end_round",))
    )
    play_on: bool = field(
        default=False,
        metadata=setting(
            "round ends",
            Form("when one is out", False, "out.ends_round"),
            Form("when one is left", True, "out.play_on"),
        ),
    )
    """The round goes on until one player holds cards."""
    blocked_hands_count: bool = field(
        default=True,
        metadata=setting(
            "blocked round",
            Form("hands count", True, "blocked.hands_count"),
            Form("nobody scores", False, "blocked.no_score"),
        ),
    )

    winner_collects: bool = field(
        default=False,
        metadata=setting("scoring", Form("own hand", False), Form("winner collects", True)),
    )
    """The round's winner scores the other hands, and high totals are good."""
    limits: tuple[Limit, ...] = ()
    """Exact totals, rising; then the upper limit; then the lower. The first one met applies."""
    rounds: int | None = field(
        default=None,
        metadata=setting("rounds", Form("unlimited", None), Form("{number}", bounds.ROUNDS)),
    )
    """The match ends after this many rounds, if no limit ends it sooner."""
    survivors_win: bool = field(
        default=False,
        metadata=setting("winner", Form("best total", False), Form("all survivors", True)),
    )
    """All who have not lost share the win, whatever their totals."""
    ties_play_on: bool = field(
        default=False, metadata=setting("tie", Form("shared", False), Form("play on", True))
    )
    """Players tied for the best total play further rounds among themselves."""

    @property
    def is_single_round(self) -> bool:
        """Whether nothing else ends the match, so the first player out wins it."""
        return self.rounds is None and not any(limit.fate for limit in self.limits)

    def deck(self, players: int) -> tuple[Card, ...]:
        """Every card of a match for this many players, with its copies, in sorted order."""
        decks = self.decks.at(players)
        return tuple(
            rule.card
            for rule in self.cards
            for _ in range(decks * (self.jokers if rule.card == JOKER else 1))
        )

    def limit_met_by(self, total: int) -> Limit | None:
        """The limit that applies to a new total, if any."""
        for limit in self.limits:
            if limit.is_met_by(total):
                return limit
        return None


# "players:" also sets min_players, and limits come from "total" rules.
SETTINGS = declarations_of(Rules, but=("min_players", "limits"))
