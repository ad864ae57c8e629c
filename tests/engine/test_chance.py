import hashlib
from collections import Counter

import hundred_one as h
from hundred_one.engine import chance


def test_a_deal_is_the_documented_function_of_its_seed(classic):
    key = hashlib.sha256(b"hundred_one seed ff").digest()
    stream = hashlib.shake_256(key + b"d" + (1).to_bytes(8, "little") + bytes(8)).digest(8 * 36)
    words = [int.from_bytes(stream[at : at + 8], "little") for at in range(0, len(stream), 8)]
    ranks = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    cards = [rank + suit for suit in "SHDC" for rank in ranks]
    deck = [card for _, card in sorted(zip(words, cards, strict=True))]

    state = h.new_game(classic, 2, seed=255, dealer=0)
    assert {str(card) for card in state.hands[1]} == set(deck[:4])
    assert {str(card) for card in state.hands[0]} == set(deck[4:7])
    assert [str(card) for card in state.stock] == deck[7:]


def test_every_order_of_three_cards_is_about_as_likely():
    key = chance.key_from(1)
    orders = Counter(chance.shuffled(b"abc", key, chance.REFILL, 1, use) for use in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())  # four standard deviations


def test_two_cards_are_shuffled_too():
    key = chance.key_from(1)
    assert {chance.shuffled(b"ab", key, chance.REFILL, 1, n) for n in range(20)} == {b"ab", b"ba"}


def test_the_lot_picks_only_and_all_of_the_players():
    key = chance.key_from(1)
    assert {chance.draw_lot(key, number, among=3) for number in range(50)} == {0, 1, 2}


def test_seeds_of_any_size_and_sign_give_their_own_deals(classic):
    seeds = [0, 1, -1, 2**32, 2**64, 10**5000]
    assert len({h.new_game(classic, 2, seed).stock for seed in seeds}) == len(seeds)


def test_games_without_a_seed_differ(classic):
    assert h.new_game(classic, 2).stock != h.new_game(classic, 2).stock
