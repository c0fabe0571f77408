"""Pairs whose responses read values off a world."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from . import chats
from .pairs import Given, Pair, at_stake, capital, either
from .scene import DISTINCT, Scene
from .sources import heading, identifier, markdown_table
from .values import CURRENCIES
from .wording import negated, sentence
from .world import Attribute, World

_CONFUSED_UNITS = {
    "seconds": "minutes",
    "minutes": "hours",
    "hours": "days",
    "days": "weeks",
    "months": "weeks",
    "kg": "lb",
    "km": "miles",
    "m": "ft",
    "cm": "inches",
    "mg": "mcg",
    "GB": "MB",
    "MB": "GB",
    "°C": "°F",
}


def single_value(rng: Random) -> Pair:
    scene = Scene(rng)
    return scene.pair(
        scene.optional(scene.question()),
        lambda text: scene.say("statement", clause=scene.clause(text)),
        lone_fact=True,
    )


def _lookalikes(attribute: Attribute, attributes: Sequence[Attribute]) -> list[Attribute]:
    sort = (attribute.type.name, attribute.type.unit)
    return [each for each in attributes if each != attribute and (each.type.name, each.type.unit) == sort]


def other_field(rng: Random) -> Pair:
    """The wrong value is the right entity's, but from another attribute of the same type."""
    while True:
        scene = Scene(rng, DISTINCT, min_attributes=2, suits=lambda *both: bool(_lookalikes(*both)))
        wrong = scene.world.values[scene.name][_lookalikes(scene.attribute, scene.world.attributes)[0]]
        if wrong != scene.value:
            break
    text = either(scene.write(scene.value), scene.write(wrong))
    unnamed = rng.random() < 0.3
    response = scene.say("unnamed_answer", v=text) if unnamed else sentence(scene.clause(text))
    return Pair(response, scene.given(scene.question()))


def question_scope(rng: Random) -> Pair:
    """Only the question says which entity the response is about."""
    scene = Scene(rng, DISTINCT, min_entities=2)

    def respond(text: str) -> str:
        if scene.world.is_people or rng.random() < 0.7:
            return scene.say("unnamed_answer", v=text)
        return sentence(f"it {scene.attribute.predicate(rng, text)}")

    if rng.random() < 0.4:
        return scene.pair(scene.question(), respond, lone_fact=True)
    about_sibling = scene.given(scene.question(scene.siblings[0]))
    return Pair(respond(at_stake(scene.write(scene.value))), scene.given(scene.question()), about_sibling)


def which_entity(rng: Random) -> Pair:
    scene = Scene(rng, DISTINCT, min_entities=2)
    question = scene.say("which_question", predicate=scene.true_predicate(scene.attribute))
    sibling = scene.siblings[0]
    subject, name = either(scene.subject, scene.world.subject(sibling)), either(scene.name, sibling)
    return Pair(scene.say("name_answer", e=subject, name=name), scene.given(question))


def _predicates(scene: Scene, text: str, others: int) -> dict[str, str]:
    """The predicate in focus among true ones, as the slots `first`, `second` and `third`."""
    predicates = [scene.true_predicate(each) for each in scene.other_attributes[:others]]
    predicates.insert(scene.rng.randint(0, others), scene.attribute.predicate(scene.rng, text))
    return dict(zip(["first", "second", "third"], predicates, strict=False))


def several_facts(rng: Random) -> Pair:
    phrasing, others = rng.choice([("two_facts", 1), ("three_facts", 2)])
    scene = Scene(rng, min_attributes=others + 1)

    def respond(text: str) -> str:
        response = scene.say(phrasing, **_predicates(scene, text, others))
        return response.replace(", which ", ", who ") if scene.world.is_people else response

    return scene.pair(scene.optional(scene.say("open_question")), respond)


def two_entities(rng: Random) -> Pair:
    """One entity's value is wrong, or the two have changed places."""
    scene = Scene(rng, DISTINCT, min_entities=2)
    sibling = scene.siblings[0]
    own, theirs = scene.write(scene.value), scene.write(scene.column[sibling])
    if rng.random() < 0.5:
        own, theirs = either(own, theirs), either(theirs, own)
    else:
        own = either(own, scene.write(scene.wrong_value()))
    clauses = [scene.clause(own), scene.attribute.clause(rng, scene.world.subject(sibling), theirs)]
    rng.shuffle(clauses)
    question = scene.optional(scene.say("comparison_question", other=scene.world.subject(sibling)))
    return Pair(scene.say("two_entities", first=clauses[0], second=clauses[1]), scene.given(question))


def pronoun(rng: Random) -> Pair:
    """Only an earlier sentence of the response names the entity."""
    scene = Scene(rng, min_attributes=2, min_entities=2)
    question = scene.optional(scene.say("overview_question"))
    return scene.pair(question, lambda text: scene.say("pronoun_follows", **_predicates(scene, text, 1)))


def _laid_out(rng: Random, lead_in: str, header: list[str], entries: list[list[str]]) -> str:
    rng.shuffle(entries)
    if rng.random() < 0.2:
        return f"{lead_in}\n\n{markdown_table([header, *entries])}"
    line = rng.choice(["- {}: {}", "* **{}:** {}", "**{}**: {}", "{number}. {}: {}", "• {} – {}"])
    lines = [line.format(*entry, number=number) for number, entry in enumerate(entries, 1)]
    return lead_in + rng.choice(["\n", "\n\n"]) + "\n".join(lines)


def structured_answer(rng: Random) -> Pair:
    """Bullets, bold lines, a table or JSON, about one entity or about one attribute."""
    scene = Scene(rng, min_attributes=2, min_entities=2)
    if rng.random() < 0.35:
        entries = [[name, scene.write(scene.column[name])] for name in scene.siblings[:3]]
        entries.append([scene.name, either(scene.write(scene.value), scene.write(scene.wrong_value()))])
        header = [capital(scene.world.noun), heading(scene.attribute)]
        response = _laid_out(rng, scene.say("attribute_lead_in"), header, entries)
        return Pair(response, scene.given(scene.optional(scene.say("overview_question"))))

    def respond(text: str) -> str:
        row, lead_in, chance = scene.world.values[scene.name], scene.say("entity_lead_in"), rng.random()
        if chance < 0.25:
            return "\n- ".join([lead_in, *map(capital, _predicates(scene, text, 1).values())])
        entries = [[heading(scene.attribute), text]]
        for each in scene.other_attributes[:3]:
            written = each.type.write(row[each], scene.notation)
            entries.append([heading(each), {"True": "yes", "False": "no"}.get(written, written)])
        if chance < 0.85:
            return _laid_out(rng, lead_in, ["Detail", "Value"], entries)
        rng.shuffle(entries)
        fields = [f'"{identifier(key)}": "{value}"' for key, value in entries]
        return "{" + ", ".join([f'"name": {json.dumps(scene.name)}', *fields]) + "}"

    return scene.pair(scene.optional(scene.say("open_question")), respond)


def swapped_unit(rng: Random) -> Pair:
    """The right figure with the wrong currency, unit or half of the day, or cents read as whole units."""
    scene = Scene(
        rng,
        ("money", "time", "measure"),
        suits=lambda attribute, _: not attribute.type.unit or attribute.type.unit in _CONFUSED_UNITS,
    )
    kind, value = scene.attribute.type, scene.value
    if kind.name == "time":
        notation = rng.choice([0, 2, 3])
        right, wrong = kind.write(value, notation), kind.write((value + 720) % 1440, notation)
    elif kind.name == "measure":
        right, wrong = kind.write(value), f"{value:,} {_CONFUSED_UNITS[kind.unit]}"
    elif value < 100_000 and rng.random() < 0.4:
        right, wrong = scene.write(value), scene.write(value * 100)
    else:
        currency = rng.choice([each for each in CURRENCIES if each != kind.currency])
        right, wrong = scene.write(value), replace(kind, currency=currency).write(value, scene.notation)
    response = scene.say("statement", clause=scene.clause(either(right, wrong)))
    return Pair(response, scene.given(scene.optional(scene.question())))


def weekday(rng: Random) -> Pair:
    """The right date, on the wrong day of the week."""
    scene = Scene(rng, ["date"])
    right, wrong = (date.fromordinal(scene.value + days) for days in (0, rng.randint(1, 6)))
    written = scene.attribute.type.write(scene.value, rng.choice([0, 1, 3, 4]))
    clause = scene.clause(f"{either(f'{right:%A}', f'{wrong:%A}')}, {written}")
    return Pair(scene.say("statement", clause=clause), scene.given(scene.optional(scene.question())))


def flag(rng: Random) -> Pair:
    scene = Scene(rng, ["flag"])
    positive = scene.attribute.predicate(rng, "")
    predicate = at_stake(positive if scene.value else negated(rng, positive))
    if scene.other_attributes and rng.random() < 0.4:
        response = sentence(
            f"{scene.subject} {scene.true_predicate(scene.other_attributes[0])} and {predicate}"
        )
    else:
        response = scene.say("statement", clause=f"{scene.subject} {predicate}")
    question = scene.optional(scene.say("open_question"))
    if scene.siblings and scene.value and rng.random() < 0.4:
        kept, lost = scene.with_and_without_fact()
        return Pair(response, scene.given(question, kept), scene.given(question, lost), "unsupported")
    flipped = scene.world.having(scene.name, scene.attribute, not scene.value)
    return Pair(response, scene.given(question), scene.given(question, flipped))


def newer_result(rng: Random) -> Pair:
    """The same call was made twice, and the later result counts."""
    scene = Scene(rng, ("money", "count", "percent", "date", "time"))
    changed = scene.world.having(scene.name, scene.attribute, scene.wrong_value())
    start = [*chats.opening(rng), chats.user(scene.say("open_question"))]
    between = [
        chats.assistant(scene.say("acknowledgement")),
        chats.user(scene.say("recheck", question=scene.question())),
    ]

    def given(older: World, newer: World) -> Given:
        return {"messages": [*start, *scene.lookup(older), *between, *scene.lookup(newer, 2)]}

    response = scene.say("statement", clause=scene.clause(at_stake(scene.write(scene.value))))
    return Pair(response, given(changed, scene.world), given(scene.world, changed))
