"""Sources of every kind keep their structure, and a claim's values are traced to them."""

import asyncio
import json
import random
from dataclasses import dataclass
from datetime import date
from types import SimpleNamespace

import pytest
from stand_ins import Fixed

from surefoot import Agent, FactStore, Verifier
from surefoot.testing import ScriptedProvider

FILLER = "\n\n".join(f"Note {n} is about the weather on the quay." for n in range(300))
SECTIONS = f"# Basic plan\n\n{FILLER}\n\nStorage is 10 GB.\n\n# Team plan\n\n{FILLER}\n\nStorage is 500 GB."
ROWS = [{"plan": "Basic", "storage_gb": 10, "sso": False}, {"plan": "Team", "storage_gb": 500, "sso": True}]
SHAPES = {
    "sections": SECTIONS.replace(FILLER, "It is billed monthly.") + f"\n\n# News\n\n{FILLER}",
    "table": "| Plan | Storage | SSO |\n|---|---|---|\n| Basic | 10 GB | No |\n| Team | 500 GB | Yes |",
    "csv": "plan,storage_gb,sso\nBasic,10,no\nTeam,500,yes",
    "json text": json.dumps({"plans": ROWS}),
    "json data": {"plans": ROWS},
    "records": ROWS,
}


def assert_plans_are_told_apart(verifier, sources):
    assert verifier.verify("The Team plan has 500 GB of storage.", sources).grounded
    assert not verifier.verify("The Basic plan has 500 GB of storage.", sources).grounded


@pytest.mark.parametrize("shape", SHAPES)
def test_a_value_belongs_to_its_own_section_row_or_record(verifier, shape):
    assert_plans_are_told_apart(verifier, SHAPES[shape])
    if shape != "sections":
        assert verifier.verify("The Basic plan includes SSO.", SHAPES[shape]).verdict == "contradicted"


@pytest.mark.parametrize(("shape", "name"), [("sections", "a.md"), ("csv", "a.csv"), ("json text", "a.json")])
def test_so_it_does_in_a_store(verifier, shape, name, tmp_path):
    (tmp_path / name).write_text(SHAPES[shape])
    with FactStore(embedder=None) as store:
        store.add(SHAPES[shape], tenant="text")
        store.add_files([tmp_path / name], tenant="file")
        for tenant in ("text", "file"):
            assert_plans_are_told_apart(verifier, store.scope(tenant))


def test_a_heading_far_above_still_comes_with_its_passage():
    model = Fixed()
    Verifier(model).verify("The Team plan has 500 GB of storage.", SECTIONS)
    above = model.pairs[0][0].partition("Storage is 500 GB.")[0]
    assert above.rpartition("# ")[2].startswith("Team plan:")


def test_the_model_heeds_a_heading_far_above(verifier):
    assert_plans_are_told_apart(verifier, SECTIONS)


def test_an_agents_facts_come_with_their_headings():
    with FactStore(embedder=None) as store:
        store.add(SECTIONS)
        agent = Agent(ScriptedProvider("Hello!").bindings(), verifier=Verifier(Fixed()), facts=store, k=2)
        sources = asyncio.run(agent.run("storage?")).sources
    assert {each.text for each in sources} == {
        "# Basic plan:\nStorage is 10 GB.",
        "# Team plan:\nStorage is 500 GB.",
    }


@pytest.mark.parametrize(
    ("answer", "source"),
    [
        ("You can smoke on deck.", "You must not:\n- Smoke on deck.\n- Bring fireworks."),
        ("Take the tablets with alcohol.", "## Don't\n\n- Drive.\n- Take the tablets with alcohol."),
        ("Breakfast is included.", "- [ ] Breakfast is included\n- [x] Towels are included"),
        ("Your parcel has been delivered.", {"parcel": {"delivered_at": None}}),
        ("You have a booking.", {"bookings": []}),
    ],
)
def test_what_a_source_denies_is_not_supported(verifier, answer, source):
    assert not verifier.verify(answer, source).grounded


@pytest.mark.parametrize("word", ["business", "paid", "extra"])
def test_a_word_inside_a_value_never_enters_the_evidence(word):
    model = Fixed()
    Verifier(model).verify(f"You get 29 {word} days.", "Leave is 29 calendar days.")
    assert [premise for premise, _ in model.pairs] == ["Leave is 29 calendar days."]


@dataclass
class Booking:
    guest: str
    arrives: date


@pytest.mark.parametrize(
    ("source", "id", "text"),
    [
        (SimpleNamespace(page_content="Ann is here.", id="doc-1", metadata={}), "doc-1", "Ann is here."),
        (SimpleNamespace(page_content="Ann is here.", id=None, metadata={}), 1, "Ann is here."),
        (SimpleNamespace(text="Ann is here.", node_id="n-1", metadata={}), "n-1", "Ann is here."),
        (Booking("Ann", date(2026, 5, 8)), 1, '{"guest": "Ann", "arrives": "2026-05-08"}'),
        ({"guest": "Ann", "café": "✓"}, 1, '{"guest": "Ann", "café": "✓"}'),
    ],
)
def test_evidence_keeps_a_documents_id_and_indexes_its_text(source, id, text):
    best = Verifier(Fixed()).verify("Ann is a guest.", ["Cats purr.", source]).claims[0].evidence[0]
    assert (best.source, best.text) == (id, text[best.start : best.end])
    assert "Ann" in best.text


@pytest.mark.parametrize(
    ("answer", "source", "question", "working"),
    [
        ("It closes at 6:30 PM.", "The shop closes at 18:30.", None, None),
        ("The total is $89.97.", {"total_cents": 8997, "currency": "USD"}, None, None),
        ("A call costs $0.45.", "Calls cost 45 cents.", None, None),
        ("It takes half an hour.", "The crossing takes 30 minutes.", None, None),
        ("It is on Friday, May 8.", {"starts_at": "2026-05-08T19:30:00"}, None, None),
        ("That comes to $216 a month.", "A seat costs $18 a month.", "What do twelve seats cost?", "$18"),
        ("You still owe $395.", "Total: $495\nPaid online: $100", "What do I owe?", "$495"),
    ],
)
def test_a_value_is_stated_in_any_notation_or_derived(verifier, answer, source, question, working):
    for each in (verifier, Verifier(Fixed())):
        (claim,) = each.verify(answer, source, question).claims
        assert claim.verdict == "supported"
        assert working in claim.note if working else claim.note is None


@pytest.mark.parametrize(
    ("answer", "missing"),
    [
        ("Pass `--keep-history` to `stash sync`.", "--keep-history"),
        ("Set `STASH_KEY_PATH` first.", "STASH_KEY_PATH"),
        ("Pay on [our site](https://pay.example.net/stash).", "pay.example.net"),
        ("See https://pay.example.com/other for details.", "pay.example.com/other"),
        ("```sh\nstash sync --forever\n```", "--forever"),
        ('```json\n{"order": "ORD-9981"}\n```', "ORD-9981"),
        ("Your total is $8,997.", "$8,997"),
    ],
)
def test_an_invented_value_fails_although_the_model_agrees(answer, missing):
    text = (
        "Pass `--keep-versions` to `stash sync`. Set `STASH_KEY_FILE`. Pay at https://pay.example.com/stash."
    )
    sources, verifier = [text, {"order": "ORD-1042", "total_cents": 8997}], Verifier(Fixed())
    (claim,) = verifier.verify(answer, sources).claims
    assert (claim.verdict, missing in claim.note) == ("unsupported", True)
    assert verifier.verify(f"{text}\n```sh\nstash sync --keep-versions\n```", sources).grounded


def test_a_flood_of_numbers_is_never_supported():
    rng = random.Random(0)
    table = "item,price\n" + "\n".join(f"Part {n},${rng.randrange(10**6)}" for n in range(5000))
    answer = "The prices are " + ", ".join(f"${rng.randrange(10**6)}.50" for _ in range(2000)) + "."
    assert Verifier(Fixed()).verify(answer, table).verdict == "unsupported"


def test_the_model_gets_the_claim_as_written_and_the_question_is_no_evidence():
    model = Fixed()
    Verifier(model).verify("Congratulations! It is **yours** [1].", "A prize is given.", "What do I get?")
    assert sorted((hypothesis for _, hypothesis in model.pairs), reverse=True) == [
        "What do I get? Congratulations!",
        "Congratulations! It is yours.",
    ]
    assert {premise for premise, _ in model.pairs} == {"A prize is given."}
