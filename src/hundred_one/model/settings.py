"""The rules of a game as one value. Every default is the language's default."""

from enum import StrEnum

from attrs import frozen

from hundred_one.model.cards import JOKER, Card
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

    cards: tuple[CardRule, ...]
    """One for each distinct card of the deck, in sorted order."""
    decks: ByPlayers = ByPlayers(1)
    """Copies of the whole deck, by the number of players who start the match."""
    jokers: int = 0
    """Jokers in each deck."""
    min_players: int = 2
    max_players: int = 5

    deal: ByPlayers = ByPlayers(3)
    """Cards each, by the number of players in the round."""
    dealer: Dealer = Dealer.ROTATES
    direction: Direction = Direction.LEFT
    opening: Opening = Opening.LEFT_LEADS
    extra_card: bool = True
    """The opening card comes on top of the opener's deal, not out of it."""
    opening_acts: bool = True
    never_opens: frozenset[Card] = frozenset()
    """Buried when turned up, and not led, unless there is nothing else."""

    follow: frozenset[Follow] = frozenset({Follow.SUIT, Follow.RANK})
    draw: Draw = Draw()
    draw_by_choice: bool = True
    """Drawing is allowed with a fitting card in hand."""
    stock: Refill = Refill.TURN_OVER
    refill_multiplier: int = 0
    """Added to the round's multiplier by each refill of the stock."""
    nothing_to_draw: NothingToDraw = NothingToDraw.PLAY_IF_ABLE
    several: Several | None = None
    announce: int = 0
    """Cards drawn for laying the second-last card unannounced. With 0, nobody announces."""
    reverse_skips: bool = False
    """Between two players, a reverse makes the other one miss the turn."""

    last_card_acts: bool = True
    out_on_cover: bool = False
    """A last card that keeps its player on turn goes out like any other."""
    may_end_round: Streak | None = None
    play_on: bool = False
    """The round goes on until one player holds cards."""
    blocked_hands_count: bool = True

    winner_collects: bool = False
    """The round's winner scores the other hands, and high totals are good."""
    limits: tuple[Limit, ...] = ()
    """Exact totals, rising; then the upper limit; then the lower. The first one met applies."""
    rounds: int | None = None
    """The match ends after this many rounds, if no limit ends it sooner."""
    survivors_win: bool = False
    """All who have not lost share the win, whatever their totals."""
    ties_play_on: bool = False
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
