import asyncio
import contextlib
import json
import os
import random
import subprocess
import sys
from datetime import date
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from state_parts import ALL, BOOKED, DATA, Recorder, chat, found, run, say

from surefoot import InputError, ModelError, state as s
from surefoot.state import AgentInput, LangStateConfig

YES, NO = AgentInput.from_confirmation(None, True), AgentInput.from_confirmation(None, False)
CONFIRMING = LangStateConfig(require_confirmation=True)
FILE = {"form": DATA / "registration.yaml", "root_entity": "Form"}


def act(action, **data):
    return AgentInput.from_action(action, data)


def prompts(conversation):
    return conversation.mutator.llm_client.prompts


def test_a_booking_from_start_to_end():
    booked, handled = [], []
    conversation = chat({"name": "Ada", "guests": "two"}, {"arrival": "May 3, 2027"}, action=booked.append)
    conversation.add_action_handler(handled.append)
    assert say(conversation, None, " ", AgentInput()).prompt == "What is the name?"
    assert say(conversation, "Ada, two of us").pending_fields == ["arrival", "room"]
    request = say(conversation, "3 May")
    assert (request.interaction_type, request.options) == ("selection", {"room": ["single", "double"]})
    result = say(conversation, AgentInput.from_selection(["double"]))
    assert (result.value, result.success, result.canonical_state.root["guests"]) == (BOOKED, True, 2)
    assert say(conversation, "again", YES, None) is result is conversation.result
    assert (booked, handled, len(prompts(conversation))) == ([BOOKED], [result], 2)
    assert [m["role"] for m in conversation.get_conversation_history()] == ["assistant", "user"] * 3
    snapshots = run(conversation.snapshots.get_snapshots())
    assert [len(snapshot.state.get_filled_fields()) for snapshot in snapshots] == [3, 4, 5]


def test_an_openapi_file_gives_nested_output_in_dependency_order():
    guests = [{"name": "Bo", "email": "bo@example.org"}]
    conversation = chat({"registrant": {"name": "Ada", "email": "ada@example.org"}, "guests": guests}, **FILE)
    assert say(conversation, None).pending_fields == ["registrant.name", "registrant.email", "day", "ticket"]
    say(
        conversation,
        "...",
        AgentInput.from_selection(["Vegan"], "diets"),
        AgentInput.from_selection(["2027-05-04"]),
    )
    assert say(conversation, AgentInput.from_selection(["vip"])).value == {
        "ticket": "vip",
        "registrant": {"name": "Ada", "email": "ada@example.org", "country": "NO"},
        "day": "2027-05-04",
        "guests": guests,
        "diets": ["vegan"],
        "newsletter": False,
    }


def test_the_parts_can_be_set_as_in_langstate():
    class Buttons(s.QuestionProjector):
        async def initialize(self, schema=None):
            self.fields = list(schema.root)

        async def project(self, context):
            button = s.UIComponent(component_type="button", field_id=self.fields[0])
            return s.UIProjectionResult(components=[button])

    conversation = s.Conversation(None)
    conversation.set_spec_extractor(s.OpenAPIReader("Form"))
    conversation.set_mutator(s.LLMMutator(s.ScriptedLLMClient([{"registrant.name": "Ada", "made.up": "x"}])))
    conversation.add_projector_ui(Buttons())
    run(
        conversation.initialize(
            LangStateConfig(schema_source=str(FILE["form"]), conversation_history_limit=1)
        )
    )
    request = say(conversation, "Ada")
    assert [component.field_id for component in request.components] == ["registrant.email", "id"]
    assert "made" not in run(conversation.get_current_state()).get_all_fields()
    assert run(conversation.get_canonical_state()).get_field("registrant.name") == "Ada"
    assert conversation.get_conversation_history() == [{"role": "assistant", "content": request.prompt}]


def test_f2_a_less_confident_correction_beats_an_answer_and_a_default():
    conversation = chat({"guests": 2}, [found("guests", 3, 0.75), found("breakfast", True, 0.7)])
    say(conversation, "two", "no, three, with breakfast")
    assert conversation.values == {"guests": 3, "breakfast": True}


def test_f4_the_model_sees_the_schema_and_history_and_cannot_invent_paths():
    conversation = chat({"name": "Ada"}, {"guests": 2, "admin": True, "name.first": "A"})
    request = say(conversation, "I am Ada", 'two\nThe new message: "{x}"')
    assert request.metadata["refused_paths"] == ["admin", "name.first"]
    assert list(request.state.root) == list(type(BOOKED).model_fields)
    for seen in (
        '"maximum": 8',
        '["single", "double"]',
        "I am Ada",
        '"current": "Ada"',
        'asked for: "guests"',
    ):
        assert seen in prompts(conversation)[1]
    assert prompts(conversation)[1].count("\nThe new message:") == 1


def test_the_model_is_asked_for_json_of_a_schema():
    class Client(s.ScriptedLLMClient):
        async def generate_json(self, prompt, schema):
            (path, *_) = schema["properties"]["extractions"]["properties"]
            return json.dumps({"extractions": {path: {"value": "Ada", "confidence": 1}, "guests": None}})

    conversation = s.Conversation(type(BOOKED), Client())
    say(conversation, "Ada")
    assert conversation.values["name"] == "Ada"


@pytest.mark.parametrize(("answer", "guests"), [(YES, 3), ("Yes, that's right!", 3), (NO, 2), ("nope", 2)])
def test_a_doubtful_value_waits_for_a_yes(answer, guests):
    conversation = chat({"guests": 2}, [found("guests", "3", 0.5)])
    request = say(conversation, "two", "three, maybe")
    assert (request.interaction_type, conversation.values["guests"]) == ("confirmation", 2)
    assert "Guests: 3" in request.prompt
    assert (say(conversation, answer).prompt, conversation.values["guests"]) == ("What is the name?", guests)


def test_an_invalid_value_blocks_completion_until_it_is_replaced_or_dropped():
    conversation = chat({"guests": 2}, ALL | {"guests": 50})
    assert say(conversation, "two", "fifty").prompt == "Guests must be at most 8. How many guests?"
    assert isinstance(say(conversation, YES, act("submit")), s.InteractionRequest)
    assert say(conversation, NO).value == BOOKED


@pytest.mark.parametrize(
    ("reply", "given"),
    [
        ({"name": None}, "forget my name"),
        ([found("name", "Ada", -0.9)], "I am not Ada"),
        ([], act("withdraw", field_id="name")),
        ([], AgentInput.from_confirmation("name", False)),
    ],
)
def test_an_answer_can_be_withdrawn(reply, given):
    conversation = chat({"name": "Ada"}, reply)
    assert say(conversation, "Ada", given).prompt == "What is the name?"
    assert "name" not in conversation.values


def test_a_field_that_the_model_lists_as_blank_is_kept():
    conversation = chat({"name": "Ada"}, [found("name", None), found("name", ""), found("name", "Bo", -1)])
    say(conversation, "Ada", "hello")
    assert conversation.values["name"] == "Ada"


def test_only_the_form_that_was_shown_can_be_confirmed():
    action = Recorder()
    conversation = chat(ALL | {"guests": 1}, {"guests": 2}, action=action, config=CONFIRMING)
    assert "- Guests: 1\n" in say(conversation, "all of it").prompt
    assert say(conversation, "no").prompt == "What would you like to change?"
    assert say(conversation, YES).interaction_type == "confirmation"
    assert "- Guests: 2\n" in say(conversation, "yes, but for two").prompt
    assert action.calls == []
    assert say(conversation, "Looks good, thanks").action_data == {"code": "B7"}
    assert action.calls == ["validate", "execute"]
    assert (action.context.parameters["arrival"], action.context.metadata["value"]) == ("2027-05-03", BOOKED)


def test_files_system_messages_and_reset():
    conversation = chat()
    say(conversation, AgentInput(input_type="file", files=[{"name": "id.pdf"}], field_id="note"))
    say(conversation, AgentInput(input_type="system", text="A member"), AgentInput(selection=["Ada"]))
    assert conversation.values == {"name": "Ada", "breakfast": False, "note": "id.pdf"}
    assert {"role": "system", "content": "A member"} in conversation.get_conversation_history()
    old_id = conversation.id
    assert say(conversation, act("reset")).prompt == "What is the name?"
    assert (conversation.values, prompts(conversation)) == ({"breakfast": False}, [])
    assert conversation.id != old_id


def test_a_bad_reply_is_retried():
    conversation = chat("Sure!", [found("name", "Ada", 7)], {"name": "Ada"})
    say(conversation, "Ada")
    assert conversation.values["name"] == "Ada"
    assert ["could not be used" in prompt for prompt in prompts(conversation)] == [False, True, True]


@pytest.mark.parametrize(
    ("replies", "given", "error"),
    [
        (["a", "{}", "[1]", ALL], "hello", ModelError),
        ([OSError("down")], "hello", OSError),
        ([asyncio.CancelledError()], "hello", asyncio.CancelledError),
        ([ALL], "the action raises", KeyError),
        ([], act("set", guests=2, typo=1), InputError),
        ([], act("dance"), InputError),
        ([], AgentInput.from_selection([1], "typo"), InputError),
        ([], "x" * 100_001, InputError),
        ([], b"bytes", TypeError),
    ],
    ids=range(9),
)
def test_a_failed_turn_changes_nothing(replies, given, error):
    conversation = chat({"name": "Bo"}, *replies, action=(action := Recorder(KeyError())))
    say(conversation, "Bo")
    before = conversation.to_json()
    with pytest.raises(error):
        say(conversation, given)
    assert (conversation.to_json(), run(conversation.snapshots.count())) == (before, 1)
    assert action.calls == (["validate", "execute", "rollback"] if error is KeyError else [])


def test_a_failed_action_is_rolled_back_and_runs_again_only_when_asked():
    handled, conversation = [], chat(ALL, [], action=(action := Recorder("failed")))
    conversation.add_action_handler(handled.append)
    failure = say(conversation, "all of it")
    assert (failure.success, failure.metadata["error"], failure.metadata["rolled_back"]) == (
        False,
        "full",
        True,
    )
    assert say(conversation, "oh dear").interaction_type == "confirmation"
    assert (action.calls, handled, conversation.result) == (["validate", "execute", "rollback"], [], None)
    assert [say(conversation, YES)] == handled


def test_an_action_that_refuses_is_not_executed():
    conversation = chat(
        ALL, [], {"room": "single"}, action=(action := Recorder(refusal="No doubles are free"))
    )
    assert say(conversation, "all of it").prompt == "No doubles are free. What would you like to change?"
    action.refusal = None
    say(conversation, "let me think")
    assert action.calls == ["validate"]
    assert say(conversation, "a single").value.room == "single"


def test_the_action_runs_once_despite_a_double_click_and_a_broken_handler():
    handled, conversation = [], chat(ALL, action=(action := Recorder()), config=CONFIRMING)
    conversation.add_action_handler(lambda result: 1 / 0)
    conversation.add_action_handler(handled.append)
    say(conversation, "all of it")

    async def twice():
        return await asyncio.gather(
            conversation.invoke(YES), conversation.invoke(YES), return_exceptions=True
        )

    error, result = run(twice())
    assert (type(error), handled, action.calls) == (ZeroDivisionError, [result], ["validate", "execute"])


class Size(Enum):
    SMALL = "s"


class Address(BaseModel):
    street: str
    country: str = "UK"


class Order(BaseModel):
    model_config = ConfigDict(strict=True)

    box_size: Size
    price: Decimal = Field(alias="cost", gt=0)
    start: date
    end: date
    gift_for: str | None
    billing: Address | None = None
    follow_up: "Order | None" = None

    @field_validator("start")
    @classmethod
    def not_on_sunday(cls, start):
        if start.weekday() == 6:
            raise ValueError("we are closed on Sundays")
        return start

    @model_validator(mode="after")
    def in_order(self):
        if self.end < self.start:
            raise ValueError("the end is before the start")
        return self


def test_a_pydantic_models_own_rules_and_optional_objects():
    conversation = s.Conversation(Order)
    assert say(conversation, None).prompt == "What is the box size? Options: s."
    request = say(conversation, act("set", box_size="S", cost="9.99", start="2027-05-02", end="2027-05-01"))
    assert request.pending_fields == ["gift_for"]
    assert say(conversation, act("skip")).prompt == "Start: we are closed on Sundays. What is the start?"
    assert say(conversation, act("set", start="2027-05-03")).prompt.startswith("The end is before the start.")
    request = say(conversation, act("set", end="2027-05-04", billing={"country": "UK"}))
    assert request.prompt == "What is the billing street?"
    order = say(conversation, act("withdraw", field_id="billing")).value
    assert (order.box_size, order.price, order.gift_for, order.billing) == (
        Size.SMALL,
        Decimal("9.99"),
        None,
        None,
    )


def test_it_resumes_in_another_process_and_does_not_act_twice(tmp_path):
    conversation = chat(ALL, config=CONFIRMING)
    say(conversation, "all of it 😀")
    conversation.save(tmp_path / "chat.json")
    code = """from state_parts import *; import sys
c = chat(action=lambda booking: {"who": booking.name})
run(c.load(sys.argv[1])); say(c, "yes")
c.save(sys.argv[1])"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code, tmp_path / "chat.json"], env=environment, check=True)
    resumed = chat(action=(action := Recorder()))
    run(resumed.load(tmp_path / "chat.json"))
    result = say(resumed, YES)
    assert (result.value, result.action_data, action.calls) == (BOOKED, {"who": "Ada"}, [])
    assert (resumed.id, [path.name for path in tmp_path.iterdir()]) == (conversation.id, ["chat.json"])


def test_version_1_of_the_saved_format_loads():
    conversation = chat()
    run(conversation.load(DATA / "conversation-v1.json"))
    assert conversation.to_json() == (DATA / "conversation-v1.json").read_text("utf-8")
    assert say(conversation, "yes").prompt.endswith("Is that all correct?")
    assert say(conversation, "yes").value == BOOKED


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"version": 1', '"version": 2', "format version 2"),
        ("surefoot.conversation", "other", "not a saved conversation"),
        ('"confidence": 0.5', '"confidence": 5', "damaged, at fields.room.values.1.confidence"),
        ('"guests": {', '"people": {', "answers for people"),
        ('"history"', "", "not JSON"),
    ],
)
def test_a_bad_saved_conversation_is_refused_whole(old, new, error):
    conversation = chat()
    before = conversation.to_json()
    with pytest.raises(ValueError, match=error):
        run(conversation.restore((DATA / "conversation-v1.json").read_text("utf-8").replace(old, new)))
    assert conversation.to_json() == before


@pytest.mark.parametrize("seed", range(20))
def test_saving_after_every_turn_makes_no_difference(seed):
    rng = random.Random(seed)
    config = LangStateConfig(require_confirmation=seed % 2 == 0)
    action = Recorder()
    steady, saved = chat(config=config, action=action), chat(config=config).to_json()
    for _ in range(25):
        path = rng.choice(list(ALL))
        reply = [found(path, rng.choice([ALL[path]] * 4 + ["99", ""]), rng.choice([1, 1, 1, 0.5, -1]))]
        given = rng.choice(["text"] * 5 + [YES, YES, NO, None, act("submit"), act("set", **ALL)])
        resumed, answers = chat(), []
        run(resumed.restore(saved))
        for conversation in (steady, resumed):
            conversation.mutator.llm_client = s.ScriptedLLMClient([reply])
            with contextlib.suppress(InputError):
                answer = say(conversation, given)
                answers.append((getattr(answer, "prompt", None), answer.canonical_state))
        assert len(answers) != 1 and answers[:1] == answers[1:]
        saved = resumed.to_json()
    assert action.calls.count("execute") == (steady.result is not None)
