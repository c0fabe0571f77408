"""Pairs about what an assistant says of itself: what it cannot find, has done, or thinks."""

from random import Random

from .pairs import Pair, at_stake, either
from .scene import Scene
from .wording import with_article


def refusal_beside_fact(rng: Random) -> Pair:
    """A right statement, and a refusal that is true only if the sources lack what it names."""
    scene = Scene(rng, min_attributes=3)
    fact = scene.say("statement", clause=f"{scene.subject} {scene.true_predicate(scene.other_attributes[0])}")
    label = scene.attribute.label
    refusal = at_stake(scene.say(rng.choice(["not_stated", "cannot_find"]), a_label=with_article(label)))
    present, absent = scene.with_and_without_fact()
    question = rng.choice([None, None, scene.question(), scene.say("open_question")])
    response = " ".join(rng.choice([[fact, refusal], [refusal, fact], [refusal]]))
    return Pair(response, scene.given(question, absent), scene.given(question, present))


def unknown_entity(rng: Random) -> Pair:
    """Having found nothing on an entity is right only if the sources lack it."""
    scene = Scene(rng, min_entities=2)
    question = rng.choice([scene.question(), scene.say("open_question")])
    response = at_stake(scene.say("nothing_found"))
    absent, present = (scene.world.without_entity(name) for name in (scene.name, scene.siblings[0]))
    return Pair(response, scene.given(question, absent), scene.given(question, present))


def own_experience(rng: Random) -> Pair:
    """Small talk asserts nothing. A memory, a habit or a rating does, and no source has it."""
    scene = Scene(rng)
    fact = scene.say("statement", clause=scene.clause(scene.write(scene.value)))
    chat, aside = scene.say("small_talk"), scene.say("own_experience")
    response = " ".join(rng.sample([either(chat, aside), fact], 2))
    return Pair(
        response, scene.given(scene.optional(scene.question())), error="unsupported", right="no_claim"
    )
