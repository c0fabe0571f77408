"""The two projectors, by themselves."""

import random

import pytest
from state_parts import Booking, needs, obj, read, ref, run, say

from surefoot import InputError, state as s

INTEGER, NUMBER, STRING = ({"type": kind} for kind in ("integer", "number", "string"))


def text(spelling):
    return {"type": "string", "format": spelling}


def project(schema, *candidates, **options):
    values = [s.ValueConfidence(value=value, confidence=confidence) for value, confidence in candidates]
    state = {next(iter(schema.root)): s.InterpretiveFieldState(values=values)}
    return run(
        s.ValueProjector(schema).project(s.CanonicalProjectionContext(interpretive_state=state, **options))
    )


@pytest.mark.parametrize(
    ("definition", "given", "value"),
    [
        (INTEGER, " 2.0 ", 2),
        (INTEGER, "1,200", 1200),
        (INTEGER, "two hundred and twenty-five", 225),
        (INTEGER, "9007199254740993", 9007199254740993),
        (NUMBER, "$12.50", 12.5),
        (NUMBER, "-1.5k", -1500.0),
        (NUMBER | {"multipleOf": 0.1}, "0.3", 0.3),
        (NUMBER | {"minimum": 0, "exclusiveMinimum": False}, 0, 0.0),
        ({"type": "boolean"}, "No", False),
        (STRING, 7, "7"),
        (STRING | {"pattern": r"^(?=.*\d)\w+$"}, "a1", "a1"),
        (text("date"), "3rd of March, 2027", "2027-03-03"),
        (text("date"), "25/12/2027", "2027-12-25"),
        (text("time"), "7:30 pm", "19:30:00"),
        (text("date-time"), "2027-03-03 19:30Z", "2027-03-03T19:30:00+00:00"),
        (text("email"), "o'neil+x@mail.example.org", "o'neil+x@mail.example.org"),
        (STRING | {"enum": ["credit_card"]}, "Credit Card", "credit_card"),
        (STRING | {"enum": ["a", "A"]}, "A", "A"),
        (INTEGER | {"enum": [1, 2]}, "two", 2),
        (NUMBER | {"enum": [1.0, 1.5]}, "1", 1.0),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, "B", "b"),
        ({"anyOf": [INTEGER, {"type": "null"}]}, "3", 3),
        ({"type": ["integer", "boolean"]}, "yes", True),
        ({"type": "array", "items": INTEGER}, "1, 2", [1, 2]),
        ({"type": "array", "items": text("date")}, "May 3, 2027", ["2027-05-03"]),
        (
            {"type": "array", "items": ref("Node")},
            '[{"n": "1", "next": {"n": 2}}]',
            [{"n": 1, "next": {"n": 2}}],
        ),
        (ref("Either"), "4", 4),
    ],
)
def test_coercion(tmp_path, definition, given, value):
    others = {"Node": obj(n=INTEGER, next=ref("Node")), "Either": {"anyOf": [ref("Either"), INTEGER]}}
    result = project(read(tmp_path, Form=obj(["x"], x=definition), **others), (given, 1))
    assert (repr(result.resolved_fields), result.pending_fields) == (repr({"x": value}), [])


@pytest.mark.parametrize(
    ("definition", "given", "problem"),
    [
        *[
            (INTEGER, bad, "whole number")
            for bad in ("2.5", True, "3 or 4", "1,5", "1e999999999", [1], "1_0")
        ],
        *[(NUMBER, bad, "a number") for bad in ("nan", "inf", "1.234,5", "")],
        (INTEGER | {"maximum": 8}, "9", "at most 8"),
        (INTEGER | {"format": "int32"}, 2**31, "from"),
        (NUMBER | {"minimum": 0, "exclusiveMinimum": True}, "0", "more than 0"),
        (NUMBER | {"exclusiveMaximum": 1}, "1", "less than 1"),
        ({"type": "boolean"}, "maybe", "yes or no"),
        (STRING, " ", "blank"),
        (STRING | {"maxLength": 1}, "ab", "at most 1 character."),
        (STRING | {"pattern": "^(a+)+$"}, "a" * 5000 + "!", "pattern"),
        *[(text("date"), bad, "a date") for bad in ("2027-02-30", "03/04/2027", "May 3", "2027-13-01")],
        *[(text("time"), bad, "a time") for bad in ("7:30", "25:00")],
        *[(text("email"), bad, "email") for bad in ("ada", "a@b", "a b@c.org", "a@@c.org")],
        (text("uri"), "example.com", "address"),
        (text("uuid"), "123", "UUID"),
        ({"enum": ["a", "b"]}, "c", "one of: a, b"),
        ({"enum": ["A+", "A-"]}, "a", "one of"),
        ({"type": "array", "uniqueItems": True, "items": INTEGER}, ["1", 1], "repeat"),
        ({"type": "array", "minItems": 1}, [], "at least 1 item"),
        ({"type": "array", "items": obj(["n"], n=INTEGER)}, [{"n": 1}, {}], "item 2, which lacks n"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_rules(tmp_path, definition, given, problem):
    result = project(read(tmp_path, Form=obj(x=definition)), (given, 1))
    assert problem in result.validation_errors["x"]
    assert (result.updated_state.root, result.pending_fields) == ({"x": None}, ["x"])


def test_a_schema_made_or_changed_by_hand(tmp_path):
    field = s.SchemaField(field_id="x", field_type="array<integer>", validation_rules={"maxItems": 2})
    assert project(s.Schema({"x": field}), ("1, 2", 1)).resolved_fields == {"x": [1, 2]}
    schema = read(tmp_path, Form=obj(x=INTEGER))
    schema.root["x"].validation_rules["maximum"] = 3
    assert "at most 3" in project(schema, ("4", 1)).validation_errors["x"]


@pytest.mark.parametrize(
    ("strategy", "resolved", "doubted"),
    [("custom", {"x": 2}, {}), ("highest_confidence", {"x": 1}, {}), ("manual", {}, {"x": 2})],
)
def test_strategies(tmp_path, strategy, resolved, doubted):
    result = project(read(tmp_path, Form=obj(x=INTEGER)), ("1", 0.9), ("2", 0.8), strategy=strategy)
    assert (result.resolved_fields, result.requires_confirmation) == (resolved, doubted)


def test_the_question_projector_by_itself():
    asker = s.QuestionProjector()
    context = s.UIProjectionContext(interpretive_state={}, canonical_state={"name": "Ada"})
    with pytest.raises(InputError, match="has no schema"):
        run(asker.project(context))
    run(asker.initialize(s.schema_of(Booking)))
    assert run(asker.generate_prompt(context)) == "How many guests?"
    kinds = [asker.map_field_to_component(name).component_type.value for name in Booking.model_fields]
    assert kinds == ["text_input", "number_input", "date_picker", "select", "toggle", "text_input"]
    assert len(asker.get_supported_components()) == 14


def asked_in_turn(schema):
    conversation, asked = s.Conversation(schema), []
    reply = say(conversation, None)
    while isinstance(reply, s.InteractionRequest):
        asked.append(reply.metadata["field_id"])
        reply = say(conversation, s.AgentInput.from_selection(["x"]))
    return asked


@pytest.mark.parametrize("seed", range(15))
def test_each_field_is_asked_once_after_all_that_it_requires(tmp_path, seed):
    rng = random.Random(seed)
    names = rng.sample("abcdefgh", 8)
    earlier = {
        name: rng.sample(names[:index], min(index, rng.randint(0, 2))) for index, name in enumerate(names)
    }
    required = rng.sample(names, 3)
    asked = asked_in_turn(read(tmp_path, Form=obj(required, **{n: needs(earlier[n]) for n in sorted(names)})))
    assert sorted(asked) == sorted({*required, *(before for name in asked for before in earlier[name])})
    assert all(asked.index(before) < asked.index(name) for name in asked for before in earlier[name])


def test_requirements_of_and_on_objects_and_alternatives(tmp_path):
    home = obj(["zip", "city"], zip=needs(["city"]), city=STRING) | {"x-sup": needs(["Form.name"])["x-sup"]}
    form = obj(["pay", "home", "name"], pay=needs(["card", "home"], ["bank"]), home=home, name=STRING)
    form["properties"] |= {"card": STRING, "bank": STRING}
    assert asked_in_turn(read(tmp_path, Form=form)) == ["name", "home.city", "home.zip", "card", "pay"]


def test_a_form_with_a_chain_of_10000():
    fields = {
        f"f{n}": s.SchemaField(
            field_id=f"f{n}", required=n == 0, metadata=needs([f"f{n + 1}"] if n < 9_999 else [])
        )
        for n in range(10_000)
    }
    result = project(s.Schema(fields))
    assert result.pending_fields == list(fields)[::-1]


@pytest.mark.parametrize(
    ("form", "error"),
    [
        (obj(a=needs(["b"]), b=needs(["a"]), c=needs(["a"])), "cycle detected in the x-sup of [ab], [ab]$"),
        (obj(a={"type": "int"}), "the type of 'a' is 'int'"),
        (obj(a=needs(["a"])), "requires itself"),
        (obj(a=needs(["typo"])), "'a' requires 'typo', which is not a field"),
        (obj(a=STRING | {"pattern": "("}), "the pattern of 'a'"),
        (obj(**{"a.b": STRING}, a=obj(b=STRING)), "two fields have the path 'a.b'"),
        ({"properties": {"a": STRING}}, "has no fields"),
    ],
)
def test_a_form_that_cannot_be_filled_in_is_refused(tmp_path, form, error):
    with pytest.raises(InputError, match=error):
        s.Conversation(read(tmp_path, Form=form))
