"""What selectors mean once the deck and the roles are known."""

from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, cast

from hundred_one.language.read.selectors import (
    EVERY_CARD,
    GROUPS,
    PLAIN,
    SPECIAL,
    Atom,
    Cards,
    Selector,
    Union,
    rank_span,
    united,
)
from hundred_one.language.read.statements import OnRule, Role, Setting, Statement
from hundred_one.language.resolve.layers import Layers
from hundred_one.language.source.faults import spelling_advice
from hundred_one.language.write.card_sets import deck_text
from hundred_one.messages.phrases import Phrase
from hundred_one.messages.text import quoted
from hundred_one.model.cards import CARDS, JOKER, Rank

DEFAULT_DECK = rank_span(Rank.SIX, Rank.ACE)
DECK_SETTINGS = ("cards", "jokers")
# What a misspelt word may have been, where a card or a role can stand.
_CARD_WORDS = {
    *("nothing", "never", "matching", "except", SPECIAL, PLAIN, *GROUPS),
    *("spades", "hearts", "diamonds", "clubs", *(rank.name.lower() for rank in Rank)),
}


class Meanings(NamedTuple):
    """The cards that each name stands for."""

    deck: Cards
    named: dict[str, Cards]

    def uncut(self, selector: Selector) -> Cards:
        """The cards selected, in the deck or not."""
        return self._union(selector.chosen) - self._union(selector.excepted)

    def cards(self, selector: Selector) -> Cards:
        """The deck's cards that are selected."""
        return self.uncut(selector) & self.deck

    def _union(self, union: Union) -> Cards:
        return union.cards | united(self.named.get(name, frozenset()) for name in union.names)


class Scope:
    """The deck and the roles of a variant. Roles bind last, so only their last binding counts."""

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self.deck = _deck_of(layers.settings(*DECK_SETTINGS))
        self.cards = [card for card in CARDS if card in self.deck]
        self._roles = {role.name: role for role in layers.in_force(Role)}
        self._order = self._ordered_roles()
        self._reach: dict[str, frozenset[str]] = {}
        for role in self._order:
            self._reach[role.name] = self.names_behind(role.cards)

    def meanings(self, special: Cards | None = None) -> Meanings:
        """The names' cards. Until the special cards are known, any card may be either kind."""
        plain = EVERY_CARD if special is None else EVERY_CARD - special
        named = {SPECIAL: EVERY_CARD if special is None else special, PLAIN: plain}
        meanings = Meanings(self.deck, named)
        for role in self._order:
            named[role.name] = meanings.uncut(role.cards)
        return meanings

    def names_behind(self, selector: Selector) -> frozenset[str]:
        """The names that a selector uses, itself or through roles."""
        return selector.names.union(*(self._reach.get(name, ()) for name in selector.names))

    def roles_behind(self, selector: Selector) -> list[Role]:
        """The roles that a selector uses, itself or through other roles."""
        names = self.names_behind(selector)
        return [role for role in self._order if role.name in names] if names else []

    def unused_roles(self) -> list[Role]:
        """The roles that no rule or setting uses."""
        users = [one for one in self._layers.in_force(Statement) if not isinstance(one, Role)]
        used = {
            name for one in users for cards in one.selectors for name in self.names_behind(cards)
        }
        return [role for role in self._roles.values() if role.name not in used]

    def advice_on_unused(self, role: Role) -> Phrase:
        """What to do about one of the unused roles."""
        guess = spelling_advice(role.name, self._roles.keys() - {role.name})
        return guess or Phrase("role.unused.advice", role=role.name)

    def check(self) -> None:
        """Report unknown names, cards outside the deck, and roles that do not fit."""
        layers = self._layers
        for statement in layers.in_force(Statement):
            for atom in [atom for selector in statement.selectors for atom in selector.atoms]:
                if atom.name:
                    self._check_name(statement, atom, atom.name)
                elif atom.cards.isdisjoint(self.deck):
                    self._check_idle(statement, atom)
        for rule in layers.in_force(OnRule):
            if {SPECIAL, PLAIN} & self.names_behind(rule.cards):
                message = Phrase("role.circular_special")
                culprits = [rule, *self.roles_behind(rule.cards)]
                layers.blame(
                    culprits,
                    "circular-special",
                    message,
                    Phrase("role.circular_special.advice"),
                    rule.cards.place,
                )
        for role in self.unused_roles():
            if layers.is_in_addon(role) and not layers.unread:
                message = Phrase("role.unused", role=quoted(role.name))
                layers.blame([role], "unused-role", message, self.advice_on_unused(role))

    def _check_name(self, statement: Statement, atom: Atom, name: str) -> None:
        layers = self._layers
        if name in self._roles or name in (SPECIAL, PLAIN) or name in layers.unread:
            return
        advice = spelling_advice(name, self._roles.keys() | _CARD_WORDS)
        if len(layers.files) == 1 and "role" not in layers.unread and not self._roles:
            advice = advice or Phrase("extends.forgotten")
        message = Phrase("role.unknown", text=quoted(atom.place.text))
        advice = advice or Phrase("role.unknown.advice", role=name)
        layers.blame([statement], "unknown-role", message, advice, atom.place)
        layers.unread.add(statement.subject.partition(":")[0].casefold())

    def _check_idle(self, statement: Statement, atom: Atom) -> None:
        """A card outside the deck is a fault unless it was in the deck that its author had."""
        layers = self._layers
        depth = layers.depth(statement)
        seen = [
            setting
            for setting in layers.written(Setting)
            if setting.name in DECK_SETTINGS and layers.depth(setting) <= depth
            if not layers.are_rivals(setting, statement)
        ]
        if atom.cards.isdisjoint(_deck_of(seen)) and not {"deck", "jokers"} & layers.unread:
            advice = Phrase("deck.outside.advice", deck=deck_text(self.deck))
            if JOKER in atom.cards:
                advice = Phrase("deck.add_jokers")
            message = Phrase("deck.outside", text=quoted(atom.place.text))
            layers.blame([statement], "outside-deck", message, advice, atom.place)

    def _ordered_roles(self) -> list[Role]:
        """The roles, each after those it uses. One that uses itself is reported and left out."""
        uses = {name: sorted(role.cards.names) for name, role in self._roles.items()}
        while True:
            try:
                order = TopologicalSorter(uses).static_order()
                return [self._roles[name] for name in order if name in uses]
            except CycleError as error:
                circle = [self._roles[name] for name in error.args[1][1:]]
            message = Phrase("role.circular", role=quoted(circle[0].name))
            self._layers.blame(circle, "circular-role", message, Phrase("role.circular.advice"))
            for role in circle:
                del uses[role.name]


def _deck_of(settings: list[Setting]) -> Cards:
    values = {setting.name: setting.value for setting in settings}
    deck = cast(Cards, values.get("cards", DEFAULT_DECK))
    return deck | {JOKER} if values.get("jokers") else deck
