"""Pairs whose responses compare, count or calculate."""

import operator
from collections.abc import Callable, Sequence
from random import Random

from .pairs import Pair, at_stake, either
from .scene import Scene
from .values import ORDERED, QUANTITIES
from .world import Attribute

#: For the first word of a price's label: longer times, and how often the price is paid in each.
_PERIODS = {
    "monthly": {"per year": 12, "a year": 12, "annually": 12, "a quarter": 3, "over six months": 6},
    "nightly": {"for a week": 7, "for two nights": 2, "for five nights": 5},
    "hourly": {"for three hours": 3, "for eight hours": 8},
    "annual": {"over two years": 2, "over five years": 5},
}


def _extremes(scene: Scene) -> tuple[str, str]:
    return ("earliest", "latest") if scene.attribute.type.name in ("date", "time") else ("lowest", "highest")


def extreme(rng: Random) -> Pair:
    """Which entity is least or greatest, or second to it."""
    scene = Scene(rng, ORDERED, min_entities=3)
    greatest, place = rng.random() < 0.5, int(rng.random() < 0.25)
    ranked = sorted(scene.column, key=scene.column.__getitem__, reverse=greatest)
    right = ranked.pop(place)
    wrong = rng.choice([ranked[0], rng.choice(ranked)])
    second = "second " * place
    if scene.attribute.superlatives and rng.random() < 0.7:
        rank = f"is the {second}{scene.attribute.superlatives[greatest]}"
    else:
        rank = f"has the {second}{_extremes(scene)[greatest]} {scene.attribute.label}"
    question = scene.say("extreme_question", rank=rank)
    phrasing = rng.choice(["extreme_answer", "extreme_answer", "name_answer"])
    subject = at_stake(scene.world.subject(right))
    response = scene.say(phrasing, e=subject, name=at_stake(right), rank=rank)
    swapped = scene.world.having(right, scene.attribute, scene.column[wrong])
    return Pair(response, scene.given(question), scene.given(question, swapped))


def comparison(rng: Random) -> Pair:
    scene = Scene(rng, ORDERED, min_entities=2)
    theirs, other = scene.column[scene.siblings[0]], scene.world.subject(scene.siblings[0])
    words = ("lower", "higher") if scene.attribute.type.name in QUANTITIES else ("earlier", "later")
    direction = words[scene.value > theirs]
    response = scene.say("comparison", other=other, direction=direction).replace(" a earlier", " an earlier")
    question = scene.optional(scene.say("comparison_question", other=other))
    swapped = scene.world.having(scene.name, scene.attribute, theirs)
    return Pair(at_stake(response), scene.given(question), scene.given(question, swapped))


def tally(rng: Random) -> Pair:
    """How many entities have a flag set."""
    while True:
        scene = Scene(rng, ["flag"], min_entities=4)
        count = sum(scene.column.values())
        if 2 <= count < len(scene.column):
            break
    wrong = count + (1 if count == 2 else rng.choice([-1, 1]))
    question = scene.say("tally_question", predicate=scene.attribute.predicate(rng, ""))
    changed = scene.world.with_value(
        rng.choice([name for name, is_set in scene.column.items() if is_set == (wrong < count)]),
        scene.attribute,
        wrong > count,
    )
    response = scene.say("tally_answer", v=at_stake(str(count)))
    return Pair(response, scene.given(question), scene.given(question, changed))


def _calculation(
    scene: Scene, name: str, calculate: Callable[[int], int], slips: list[int], **slots: str
) -> Pair:
    """The result is off by one of the `slips`, or is worked out correctly from a sibling's value."""
    rng, result = scene.rng, calculate(scene.value)
    question = scene.say(f"{name}_question", **slots)
    first, mistaken = scene.write(scene.value), scene.column[scene.siblings[-1]]
    if rng.random() < 0.5 and calculate(mistaken) > 0:
        first, wrong = either(first, scene.write(mistaken)), calculate(mistaken)
    else:
        wrong = result + rng.choice([slip for slip in slips if result + slip > 0])
    text = either(scene.write(result), scene.write(wrong))
    return Pair(scene.say(f"{name}_answer", first=first, v=text, **slots), scene.given(question))


def arithmetic(rng: Random) -> Pair:
    name = rng.choice(["total", "difference", "product", "discount"])
    types = {"total": ("money", "count"), "difference": ("money", "count", "measure")}.get(name, ("money",))
    while True:
        scene = Scene(rng, types, min_entities=3)
        theirs = scene.column[scene.siblings[0]]
        if name == "discount" and any(value % 100 for value in scene.column.values()):
            continue
        if name != "difference" or scene.value > theirs:
            break
    scene.notation = 0
    unit = 100 if scene.attribute.type.name == "money" else 1
    unit *= 100 if scene.value > 5000 * unit else 5 if scene.value > 200 * unit else 1
    slips = [unit * steps for steps in (-10, -4, -2, -1, 1, 2, 4, 10)]
    if name == "product":
        times = rng.randint(2, 12)
        return _calculation(scene, name, lambda value: value * times, slips, times=str(times))
    if name == "discount":
        off = rng.choice([5, 10, 15, 20, 25, 30, 40])
        return _calculation(scene, name, lambda value: value * (100 - off) // 100, slips, percent=str(off))
    combine = operator.add if name == "total" else operator.sub
    slots = {"other": scene.world.subject(scene.siblings[0]), "second": scene.write(theirs)}
    return _calculation(scene, name, lambda value: combine(value, theirs), slips, **slots)


def _is_the_only_price(attribute: Attribute, everything: Sequence[Attribute]) -> bool:
    prices = [each for each in everything if each.type.name == "money"]
    return prices == [attribute] and attribute.label.split()[0] in _PERIODS


def longer_period(rng: Random) -> Pair:
    """A price over a longer time, with no working shown. The wrong one is a sibling's, or for one period."""
    scene = Scene(rng, ["money"], min_entities=2, suits=_is_the_only_price)
    scene.notation = 0
    period, times = rng.choice(list(_PERIODS[scene.attribute.label.split()[0]].items()))
    question = scene.optional(scene.say("period_question", period=period))
    total, theirs = scene.write(scene.value * times), scene.column[scene.siblings[0]]
    if rng.random() < 0.35:
        wrong = scene.write(rng.choice([scene.value, scene.value * (times + 1)]))
        return Pair(scene.say("period_answer", v=either(total, wrong), period=period), scene.given(question))
    swapped = scene.world.having(scene.name, scene.attribute, theirs)
    response = scene.say("period_answer", v=at_stake(total), period=period)
    return Pair(response, scene.given(question), scene.given(question, swapped))


def date_arithmetic(rng: Random) -> Pair:
    """Some days or minutes before or after a date or a time."""
    while True:
        scene = Scene(rng, ("date", "time"), min_entities=2)
        is_date = scene.attribute.type.name == "date"
        if is_date or max(scene.column.values()) < 21 * 60:
            break
    gap = rng.choice([2, 3, 5, 7, 10, 14] if is_date else [15, 20, 30, 45, 90])
    direction, sign = rng.choice([("before", -1), ("after", 1)])
    slips = [-2, -1, 1, 2, 7] if is_date else [-60, -15, -10, 10, 15, 60]
    slots = {"gap": f"{gap} {'days' if is_date else 'minutes'}", "direction": direction}
    return _calculation(scene, "shift", lambda value: value + sign * gap, slips, **slots)
