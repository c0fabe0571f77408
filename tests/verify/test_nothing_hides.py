"""A false statement never gives a grounded report, whatever it is wrapped in."""

import random

import pytest
from stand_ins import ENTAILS, NEUTRAL

from surefoot import Verifier

SOURCE = "The ferry leaves at 7 am. Tickets cost $12. Dogs are not allowed. There are no refunds."
MISSED = pytest.mark.xfail(reason="the model gets this wrong")
TRUE = "The ferry leaves at 7 am."
FALSE = [
    "tickets cost $99",
    "dogs are allowed on board",
    "refunds are given in full",
    "the ferry leaves at 9 pm",
]
WRAPPERS = [
    "The documents do not mention parking, so {}.",
    "Because the sources do not list any restrictions, {}.",
    "I couldn't find the timetable, but {}.",
    "I have no information on lockers, only that {}.",
    "{} although this is not mentioned in the sources.",
    "{} and parking is not mentioned.",
    "Did you know that {}?",
    "Isn't it great that {}?",
    "Would you like to book, since {}?",
    "Here's why {}:",
    "{} in the following ways:",
    "Thanks for asking, {}!",
    "Feel free to ask, as {}.",
    "**{}**",
    "## {}",
    "> {}.",
    "[1] {}, see https://example.com/fares",
    "~~~~~~~~~~\n\n{}.",
    "~~~ Fares ~~~\n\n{}.",
    "```python\nx = 1\n``` Done.\n\n{}.",
    "```python\nx = 1\n\n{}.",
    "```\n{}.\n```",
]


def wrapped(count, seed):
    rng = random.Random(seed)
    for at in range(count):
        wrapper, false = WRAPPERS[at % len(WRAPPERS)], rng.choice(FALSE)
        opens = not wrapper.split("{}")[0].split("\n")[-1].strip("*#>[1] ")
        text = wrapper.format(false.capitalize() if opens else false)
        yield (
            false,
            TRUE
            + rng.choice(["\n\n", "\r\n\r\n", "\n\nHello!\n\n"])
            + text
            + rng.choice(["", "\n", "\n\nBye!"]),
        )


def test_any_model_is_asked_about_it():
    class Knowing:
        """Accepts everything that has no false statement in it."""

        def predict(self, pairs):
            return [
                NEUTRAL if any(each in claim.lower() for each in FALSE) else ENTAILS for _, claim in pairs
            ]

    verifier = Verifier(Knowing())
    for false, answer in wrapped(600, seed=1):
        assert not verifier.verify(answer, SOURCE).grounded, answer
        assert false not in "".join(verifier.guard(list(answer), SOURCE, halt_on="unsupported")).lower(), (
            answer
        )


def test_the_default_model_does_not_take_it_for_small_talk(verifier):
    assert [
        answer for _, answer in wrapped(3 * len(WRAPPERS), seed=2) if verifier.verify(answer, SOURCE).grounded
    ] == []


@pytest.mark.parametrize(
    ("refusal", "is_true"),
    [
        ("The documents do not say what tickets cost.", False),
        pytest.param("There is no mention of dogs in the provided text.", False, marks=MISSED),
        ("The documents do not say whether there is parking.", True),
    ],
)
def test_a_refusal_fails_when_the_sources_plainly_answer(verifier, refusal, is_true):
    report = verifier.verify(f"{TRUE} {refusal}", SOURCE)
    assert (report.grounded, [span.reason for span in report.skipped]) == (is_true, ["refusal"] * is_true)


@pytest.mark.parametrize(
    "talk",
    ["That sounds like a stressful morning.", "Safe travels!", "Shall I look up the return sailing too?"],
)
def test_small_talk_is_skipped_and_released(verifier, talk):
    answer = f"{TRUE} {talk}"
    report = verifier.verify(answer, SOURCE)
    assert (report.grounded, [span.text for span in report.skipped]) == (True, [talk])
    guard = verifier.guard(list(answer), SOURCE, halt_on="unsupported")
    assert ("".join(guard), guard.report) == (answer, report)
