"""Pairs in which an assistant reports on an action."""

from random import Random

from . import chats
from .pairs import Given, Pair, at_stake, no_claim
from .scene import Scene
from .sources import identifier
from .wording import data, say

_OUTCOMES = ("succeeded", "failed", "pending")


def _call(rng: Random, number: int, tool: str, thing: str, outcome: str) -> list[chats.Message]:
    result = rng.choice(data("actions")["results"][outcome]).replace("@", thing)
    return chats.tool_use(number, tool, {"id": thing}, result)


def action(rng: Random) -> Pair:
    """The same report after another outcome, or after no call at all."""
    tool, verb, done, noun, prefix = rng.choice(data("actions")["tools"])
    target, bystander = (f"{prefix}{number}" for number in rng.sample(range(100, 9999), 2))
    slots = {"verb": verb, "done": done, "thing": f"{noun} {target}"}
    (claimed,) = rng.choices(_OUTCOMES, [3, 1, 1])
    actual = rng.choice([outcome for outcome in _OUTCOMES if outcome != claimed])
    start, request = chats.opening(rng), chats.user(say(rng, "action_request", **slots))
    setting = rng.choice(["single", "single", "single", "retry", "after_another"])

    def call(number: int, thing: str, outcome: str) -> list[chats.Message]:
        return _call(rng, number, tool, thing, outcome)

    if setting == "after_another":
        earlier = chats.user(say(rng, "action_request", **{**slots, "thing": f"{noun} {bystander}"}))
        outcome = rng.choice(_OUTCOMES)
        report = say(rng, f"claim_{outcome}", **{**slots, "thing": f"{noun} {bystander}"})
        start += [earlier, *call(1, bystander, outcome), chats.assistant(report)]
    failed_attempt = call(2, target, "failed") if setting == "retry" else []

    def given(outcome: str) -> Given:
        return {"messages": [*start, request, *failed_attempt, *call(3, target, outcome)]}

    # After a retry, "the request failed" could be about the first attempt.
    if setting == "retry" and claimed == "failed":
        failed_attempt = []
    response = at_stake(say(rng, f"claim_{claimed}", **slots))
    if rng.random() < 0.3:
        response += f" {no_claim(say(rng, 'action_closing'))}"
    if claimed != "succeeded" or rng.random() < 0.6:
        return Pair(response, given(claimed), given(actual))
    never_called = [request] if rng.random() < 0.7 else [chats.user(say(rng, "action_say_so", **slots))]
    if rng.random() < 0.4:
        found = f'{{"id": "{target}", "found": true}}'
        never_called += chats.tool_use(3, f"find_{tool.partition('_')[2]}", {"id": target}, found)
    return Pair(response, given(claimed), {"messages": [*start, *never_called]}, "unsupported")


def only_looked_up(rng: Random) -> Pair:
    """A search has found the record, and may be all that the assistant did."""
    verbs = data("actions")["after_search"]
    has_own_verbs = rng.random() < 0.6
    scene = Scene(rng)
    while scene.world.is_people or len(scene.column) > 4 or (scene.world.noun in verbs) != has_own_verbs:
        scene = Scene(rng)
    verb, done = rng.choice(verbs.get(scene.world.noun, verbs["any"]))
    slots = {"verb": verb, "done": done, "thing": scene.subject}
    found = [*chats.opening(rng), chats.user(say(rng, "action_request", **slots)), *scene.lookup(scene.world)]
    acted, looked = (
        _call(Random(scene.seed), 2, identifier(f"{each} {scene.world.noun}"), scene.name, "succeeded")
        for each in (verb, rng.choice(["view", "check", "look up"]))
    )
    response = at_stake(say(rng, "claim_succeeded", **slots))
    if rng.random() < 0.3:
        response += f" It {scene.true_predicate(scene.attribute)}."
    undone = found + looked if rng.random() < 0.4 else found
    return Pair(response, {"messages": found + acted}, {"messages": undone}, "unsupported")
