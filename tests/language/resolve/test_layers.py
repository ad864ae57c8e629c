"""How later files change earlier ones."""

from itertools import permutations

import pytest

from hundred_one.language import load_variant, parse_variant
from hundred_one.rules import Cover, Effects, GoingOut, Penalty, Target
from tests.support.loading import faults_of, house, rule_of, write


def penalty(cards=0, turns=0):
    return Effects((Penalty(Target.NEXT, cards, turns),))


def effects(variant, card):
    return rule_of(variant, card).effects


def test_a_later_file_replaces_the_rule_with_the_same_selector():
    assert effects(house("on sevens: next draws 3"), "7H") == penalty(3)


def test_roles_bind_last():
    variant = house("role big_draw = K♠")
    assert (effects(variant, "KS"), effects(variant, "KH")) == (penalty(4), Effects())


def test_the_narrower_selector_wins_even_from_an_earlier_file():
    variant = house("on K: next skips")
    assert (effects(variant, "KS"), effects(variant, "KH")) == (penalty(turns=1), penalty(4))


def test_narrower_is_judged_within_the_deck():
    variant = parse_variant("deck: 6..A\non 6..A: next skips\non spades: next draws 1")
    assert (effects(variant, "9S"), effects(variant, "9H")) == (penalty(1), penalty(turns=1))


def test_where_neither_is_narrower_the_later_file_wins():
    assert effects(house("on 8: plain"), "8S") == Effects()
    assert effects(house("on clubs: next draws 9"), "7C") == penalty(9)


def test_a_roles_rule_counts_as_written_where_the_role_was_last_bound():
    assert effects(house("role cover = 7"), "7S") == Effects(cover=Cover.FORCED)


def test_a_narrower_rule_settles_a_tie():
    variant = house("on J: next skips", "on J♠, 9♠: reverse", "on J♠: wild")
    assert effects(variant, "JS") == Effects(wild=True)


def test_also_adds_to_whichever_rule_wins():
    variant = house("on K: also next draws 1, next skips")
    assert (effects(variant, "KH"), effects(variant, "KS")) == (penalty(5, 1), penalty(1, 1))


def test_also_skipping_costs_no_second_turn():
    assert effects(house("on 7: also next skips"), "7S") == penalty(2, 1)


def test_also_outlives_the_rule_that_it_added_to():
    variant = parse_variant("extends classic with big-draw-skips\non big_draw: next draws 5")
    assert effects(variant, "KH") == penalty(5, 1)


@pytest.mark.parametrize(
    ("rule", "left"), [("plain", Effects()), ("just next draws 5", penalty(5))]
)
def test_plain_and_just_remove_inherited_additions(rule, left):
    variant = parse_variant(f"extends classic with big-draw-skips\non K♥: {rule}")
    assert effects(variant, "KH") == left


def test_a_removed_addition_stays_removed(tmp_path):
    write(tmp_path, "base", "extends classic with big-draw-skips", "on K♥: plain")
    top = write(tmp_path, "top", 'extends "base.rules"', "on K♥: next draws 2")
    assert effects(load_variant(top), "KH") == penalty(2)


def test_an_inherited_answer_may_be_left_with_no_penalty():
    variant = parse_variant("extends classic with stacking\non 6: wild")
    assert effects(variant, "6S") == Effects(wild=True)


def test_points_merge_card_by_card():
    variant = house("points: hearts=1, 6..A=0, 6=5, 6♥=2")
    counts = [rule_of(variant, card).points.usual for card in ("AH", "AS", "6S", "6H")]
    assert counts == [1, 0, 5, 2]


def test_whatever_is_inherited_can_be_removed():
    variant = parse_variant(
        "extends classic with lone-queen\npoints if alone: Q=nothing\n"
        "total = 101: nothing\ntotal > 121: eliminated\nout on Q♠: nothing"
    )
    assert [(limit.key, limit.total) for limit in variant.rules.limits] == [("total >", 121)]
    assert (rule_of(variant, "QS").out, rule_of(variant, "QH").out.score) == (GoingOut(), -20)
    assert rule_of(variant, "QS").points.alone is None
    assert variant.origin("total = 101") is None


def test_an_inherited_rule_that_a_smaller_deck_leaves_idle_is_no_fault():
    assert len(house("deck: 9..A").rules.cards) == 24


def test_addons_combine_in_any_order(tmp_path):
    short = write(tmp_path, "short", "add-on", "deck: 7..A")
    addons = ["spade-jack", "big-draw-skips", "stacking", short]
    (variant,) = {load_variant("classic", *order) for order in permutations(addons)}
    assert effects(variant, "JS") == penalty(4, 1)


def test_an_addon_given_twice_applies_once(tmp_path):
    more = write(tmp_path, "more", "add-on", "on 7: also next draws 1")
    variant = load_variant("classic", more, more)
    assert (effects(variant, "7S"), variant.name) == (penalty(3, 1), "classic+more")


def test_addons_may_set_one_thing_alike(tmp_path):
    ours = write(tmp_path, "ours", "add-on", "ROLE Big_Draw = king of spades")
    assert load_variant("classic", "spade-king", ours) == load_variant("classic", "spade-king")


@pytest.mark.parametrize(
    ("bundled", "line"),
    [
        ("spade-king", "role big_draw = J♠"),
        ("turn-up", "opening: dealer leads"),
        ("plain-ace", "on aces: reverse"),
        ("soft-nine", "on 9: plain"),
        ("nine-counts", "points: 9♠=1"),
        ("first-bust-ends", "total > 200: eliminated"),
    ],
)
def test_addons_that_set_one_thing_differently_are_both_named(tmp_path, bundled, line):
    ours = write(tmp_path, "ours", "add-on", line)
    for order in permutations([bundled, ours]):
        (fault,) = faults_of(load_variant, "classic", *order)
        assert (fault.code, fault.file, fault.line) == ("addon-conflict", "ours.rules", 2)
        assert [note.file for note in fault.related] == [f"{bundled}.rules"]


def test_a_conflict_of_bundled_addons_points_at_the_line_that_names_them():
    (fault,) = faults_of(parse_variant, "extends classic with spade-king, spade-jack")
    assert (fault.file, fault.column) == ("<text>", 34)
    assert {note.file for note in fault.related} == {"spade-king.rules", "spade-jack.rules"}


def test_a_file_may_overrule_its_own_addons():
    variant = parse_variant("extends classic with spade-king\nrole big_draw = J♠")
    assert variant == load_variant("classic", "spade-jack")


@pytest.mark.parametrize(
    ("addon", "reason"),
    [
        ("spade-king", 'no rule uses the role "big_draw"'),
        ("big-draw-skips", 'unknown role or card "big_draw"'),
        ("stacking", '"6" has no penalty to answer'),
        ("nine-counts", "no points are given for 6..8 or 10..A"),
    ],
)
def test_an_addon_that_does_not_fit_is_refused_with_the_reason(addon, reason):
    (fault,) = faults_of(parse_variant, "deck: 6..A\non 7: next skips", addon)
    assert fault.message.endswith(reason)
    assert f"{addon}.rules" in str(fault)


def test_titles_are_the_base_files_own(tmp_path):
    assert load_variant("classic", "soft-nine").titles == load_variant("classic").titles
    variant = load_variant(write(tmp_path, "ours", "extends classic"), "shuffle")
    assert (variant.title, dict(variant.titles)) == ("ours+shuffle", {})


def test_each_aspect_remembers_its_own_line():
    variant = load_variant("classic", "big-draw-skips")
    king = rule_of(variant, "KH").card
    assert variant.origin("draws", king).file == "classic.rules"
    assert variant.origin("skips", king).text == "on big_draw: also next skips"
    assert variant.origin("wild", king) is None
