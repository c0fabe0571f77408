"""Pairs about rules in prose: thresholds, lists, terms, conditions and ranks."""

import json
from random import Random

from .pairs import Given, Pair, at_stake, capital, either
from .sources import identifier
from .values import CURRENCIES, ValueType
from .wording import data, fill, invented_name, plural, say, sentence, series


def _value_type(rng: Random, text: str) -> ValueType:
    return ValueType.parse(text, rng.choice(CURRENCIES), year=2025)


def _given(seed: int, rule: str, question: str | None) -> Given:
    """The rule alone, or among sentences that have no bearing on it."""
    rng = Random(seed)
    parts = [say(rng, "filler") for _ in range(rng.choice([0, 0, 1, 1, 2]))]
    parts.insert(rng.randint(0, len(parts)), rule)
    is_block = "\n" in rule or rule.startswith("{")
    return {"question": question, "source": [("\n\n" if is_block else " ").join(parts)]}


def threshold(rng: Random) -> Pair:
    """A limit applied to the user's own figure. The limit or the figure moves to the other side."""
    entry, seed = rng.choice(data("policies")["thresholds"]), rng.getrandbits(32)
    kind, drawn = _value_type(rng, entry["type"]), list[int]()
    for _ in range(3):
        drawn.append(kind.draw(rng, drawn))
    low, middle, high = map(kind.write, sorted(drawn))
    above = rng.random() < 0.5
    side = "above" if above else "below"
    slots = {"outcome": fill(rng, entry[side]), "verdict": "yes" if above else "no", "side": side}

    def given(limit: str, figure: str) -> Given:
        words = Random(seed)
        question = fill(words, f"{entry['mine']} {entry['question']}", x=figure)
        return _given(seed, fill(words, entry["rule"], t=limit), question)

    if rng.random() < 0.5:
        right, wrong = given(low, middle), given(high, middle)
        detail = "threshold_answer_with_figure"
    else:
        right, wrong = given(middle, high), given(middle, low)
        detail = "threshold_answer_with_limit"
    if not above:
        right, wrong = wrong, right
    response = say(rng, rng.choice(["threshold_answer", detail]), x=middle, t=middle, **slots)
    return Pair(at_stake(response), right, wrong)


def _listing(rng: Random, entry: dict[str, str], inside: list[str], outside: list[str]) -> str:
    """Says which items are in and which are out."""
    in_heading, out_heading = fill(rng, entry["in_heading"]), fill(rng, entry["out_heading"])
    layout = rng.choice(["closed", "closed", "except", "checkboxes", "json", "bullets", "bullets", "bullets"])
    if layout == "closed":
        return sentence(fill(rng, entry["closed"], items=series(inside)))
    if layout == "except":
        return sentence(fill(rng, entry["except"], items=series(outside), alternatives=series(outside, "or")))
    if layout == "checkboxes":
        boxes = [f"- [{'x' if item in inside else ' '}] {item}" for item in sorted(inside + outside)]
        return "\n".join([f"{in_heading} (where ticked):", *boxes])
    sections = [(in_heading, inside), (out_heading, outside)]
    rng.shuffle(sections)
    if layout == "json":
        return json.dumps(dict(sections))
    lead_in, bullet = rng.choice(["{}:", "## {}", "**{}:**"]), rng.choice(["\n- ", "\n* ", "\n• "])
    return "\n\n".join(bullet.join([lead_in.format(title), *items]) for title, items in sections)


def list_membership(rng: Random) -> Pair:
    """An item changes places with one on the other side of a list."""
    entry, seed = rng.choice(data("policies")["lists"]), rng.getrandbits(32)
    items = rng.sample(entry["items"], rng.randint(4, 7))
    split = rng.randint(2, len(items) - 2)
    first_in, first_out = rng.choice(items[:split]), rng.choice(items[split:])
    swapped = [{first_in: first_out, first_out: first_in}.get(item, item) for item in items]
    item, side, verdict = rng.choice([(first_in, "in", "yes"), (first_out, "out", "no")])
    question = fill(rng, entry["question"]).replace("@", item)
    response = say(rng, "list_answer", verdict=verdict, clause=fill(rng, entry[side].replace("@", item)))
    right, wrong = (
        _given(seed, _listing(Random(seed + 1), entry, order[:split], order[split:]), question)
        for order in (items, swapped)
    )
    return Pair(at_stake(response), right, wrong)


def instruction(rng: Random) -> Pair:
    """An instruction that is listed with what to do, or with what not to do."""
    steps, seed = rng.sample(rng.choice(data("policies")["instructions"]), 4), rng.getrandbits(32)
    is_advised, step = rng.random() < 0.6, steps[0]
    response = say(rng, "do_claim" if is_advised else "dont_claim", step=step)
    question = rng.choice([None, None, say(rng, "instruction_question", step=step)])

    def given(under_do: bool) -> Given:
        words = Random(seed)
        own, other = steps[:2], steps[2:]
        words.shuffle(own)
        headings = ["do_heading", "dont_heading"][:: 1 if under_do else -1]
        lead_in, end = words.choice(["{}:", "## {}\n", "### {}", "**{}**"]), words.choice(["", "."])
        sections = [
            "\n- ".join([lead_in.format(say(words, heading)), *(capital(each) + end for each in items)])
            for heading, items in zip(headings, (own, other), strict=True)
        ]
        return _given(seed, "\n\n".join(words.choice([sections, sections[::-1], sections[:1]])), question)

    return Pair(at_stake(response), given(is_advised), given(not is_advised))


def empty_list(rng: Random) -> Pair:
    """One of two records has an empty list."""
    noun, prefix, things, items = rng.choice(data("policies")["collections"])
    names = [f"{prefix}{number}" for number in rng.sample(range(100, 9999), 2)]
    listed, key = rng.sample(items, rng.randint(1, 2)), identifier(things, camel=rng.random() < 0.5)
    slots = {"e": f"{noun} {names[0]}", "things": things, "item": listed[0]}
    question = say(rng, "empty_list_question", **slots)

    def given(empty: str) -> Given:
        records = [{noun: name, key: [] if name == empty else listed} for name in sorted(names)]
        return {"question": question, "source": [json.dumps(records)]}

    if rng.random() < 0.6:
        return Pair(at_stake(say(rng, "none_claim", **slots)), given(names[0]), given(names[1]))
    return Pair(at_stake(say(rng, "some_claim", **slots)), given(names[1]), given(names[0]))


def swapped_term(rng: Random) -> Pair:
    terms, rule, claim, question = rng.choice(data("policies")["terms"])
    (right, wrong), seed, money = rng.sample(terms, 2), rng.getrandbits(32), _value_type(rng, "money 10 400")
    figures = {"n": str(rng.randint(5, 45)), "m": money.write(money.draw(rng))}
    given, changed = (
        _given(seed, sentence(fill(rng, rule, t=term, **figures)), question) for term in (right, wrong)
    )
    if rng.random() < 0.5:
        return Pair(say(rng, "statement", clause=fill(rng, claim, t=either(right, wrong), **figures)), given)
    return Pair(say(rng, "statement", clause=fill(rng, claim, t=at_stake(right), **figures)), given, changed)


def condition(rng: Random) -> Pair:
    """A condition is dropped, or one is made up."""
    slots = dict(
        zip(["benefit", "condition", "unmet"], rng.choice(data("policies")["conditions"]), strict=True)
    )
    claimed, other = rng.choice([("conditional", "unconditional"), *[("unconditional", "conditional")] * 2])
    question, response, seed = None, say(rng, f"{claimed}_claim", **slots), rng.getrandbits(32)
    if rng.random() < 0.5:
        question = say(rng, "unmet_question", **slots)
        if claimed == "unconditional" and rng.random() < 0.6:
            response = say(rng, "statement", clause=slots["benefit"])
    right, wrong = (_given(seed, say(rng, f"{rule}_rule", **slots), question) for rule in (claimed, other))
    return Pair(at_stake(response), right, wrong)


def rank_in_prose(rng: Random) -> Pair:
    """The largest, against the second largest and one of the largest."""
    noun, where, superlatives = rng.choice(data("policies")["ranks"])
    name, other, most = invented_name(rng, "place"), invented_name(rng, "brand"), rng.choice(superlatives)
    name, other = rng.sample([name, other], 2)
    slots = {"e": name, "other": other, "noun": noun, "nouns": plural(noun), "where": where, "most": most}
    question, seed = rng.choice([None, say(rng, "open_question", e=name, name=name)]), rng.getrandbits(32)
    first, second, vague = (
        _given(seed, capital(say(rng, f"rank_{place}", **slots)), question)
        for place in ("first", "second", "vague")
    )
    chance = rng.random()
    if chance < 0.3:
        return Pair(say(rng, "rank_claim", **{**slots, "most": at_stake(f"second {most}")}), second, first)
    response = say(rng, "rank_claim", **{**slots, "most": at_stake(most)})
    return Pair(response, first, second) if chance < 0.75 else Pair(response, first, vague, "unsupported")
