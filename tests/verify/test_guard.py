"""What a guard releases, and when. tests/test_guard_async.py has what only the async form does."""

import asyncio
import random
import re

import pytest
from stand_ins import ByWord, Fixed, Gated

from surefoot import Closed, InputError, InputTypeError, ModelError, Timeout, Verifier

FERRY = "The ferry leaves the north pier at 7 am. Tickets cost $12. Dogs travel free. Dr. Lee runs the café."


def tokens(text):
    return re.findall(r"\s*\S{1,3}|\s+", text)


async def produce(chunks):
    for chunk in chunks:
        yield chunk


@pytest.fixture(params=["sync", "async", "sync read as async"])
def read(request):
    """Guards `chunks`, and gives the released pieces and the guard."""

    async def collect(guard, pieces):
        async for piece in guard:
            pieces.append(piece)

    def run(verifier, chunks, sources=FERRY, pieces=None, **options):
        pieces = [] if pieces is None else pieces
        guard = verifier.guard(produce(chunks) if request.param == "async" else chunks, sources, **options)
        if request.param == "sync":
            for piece in guard:
                pieces.append(piece)
        else:
            asyncio.run(collect(guard, pieces))
        assert all(pieces)
        return "".join(pieces), guard

    return run


@pytest.fixture(scope="module")
def by_word():
    with Verifier(ByWord()) as verifier:
        yield verifier


def test_a_true_answer_goes_out_exactly(verifier, read):
    answer = "Sure! Here you go:\r\n\r\n- The ferry leaves at **7 am** [1].\r\n- Tickets cost $12.  \n\n"
    text, guard = read(verifier, tokens(answer))
    assert text == answer
    assert (guard.halted, guard.reason, guard.claim, guard.error) == (False, None, None, None)
    assert guard.report == verifier.verify(answer, FERRY)
    assert guard.report.grounded


@pytest.mark.parametrize(
    "false",
    ["Tickets cost $21. Dogs travel free.", "Dogs are banned from the ferry", "Dr. Kim runs the café."],
)
def test_nothing_of_a_false_claim_goes_out(verifier, read, false):
    text, guard = read(verifier, tokens(f"The ferry leaves at 7 am. {false}"))
    assert text == "The ferry leaves at 7 am. "
    assert (guard.halted, guard.reason, guard.report.verdict) == (True, "contradicted", "contradicted")
    assert guard.claim == guard.report.claims[-1]
    assert false.startswith(guard.claim.text)
    assert all(FERRY[found.start : found.end] == found.text for found in guard.claim.evidence)
    assert guard.claim.evidence


def test_an_unsupported_claim_halts_only_if_asked(verifier, read):
    answer = "Tickets cost $12. The captain collects stamps."
    text, guard = read(verifier, tokens(answer))
    assert (text, guard.halted, guard.report.verdict) == (answer, False, "unsupported")
    text, guard = read(verifier, tokens(answer), halt_on="unsupported")
    assert (text, guard.reason) == ("Tickets cost $12. ", "unsupported")
    assert read(verifier, ["Tickets cost $21."], halt_on="unsupported")[1].reason == "contradicted"


def test_a_bare_reply_is_checked_with_its_question(verifier, read):
    question = "Do tickets cost $12?"
    assert read(verifier, ["Ye", "s."], question=question)[0] == "Yes."
    assert read(verifier, ["N", "o."], question=question)[0] == ""


PIECES = [
    *["Tickets cost $12.", "Dogs travel free!", "Dr. Lee runs the café [1].", "It is 3.5 km, i.e. near."],
    *["Dogs travel WRONG.", 'He said "dogs are WRONG."', "Cats are UNKNOWN", "渡轮七点开。", "Sure!", "Why?"],
    *[
        "\n",
        "\n\n",
        "\r\n",
        "\n- ",
        "\n1. ",
        "\n## ",
        "\n| a | b |\n|---|---|\n| 1 | WRONG |\n",
        "\n```\nx. y\n```\n",
    ],
    *[" ", " ", " ", " ", "🙂", "\ud83d", "...", "**"],
]


@pytest.mark.parametrize("on_failure", ["halt", "drop", "mark", "report"])
def test_any_chunking_gives_the_same_outcome(by_word, read, on_failure):
    rng = random.Random(3)
    halts = 0
    for _ in range(40):
        answer = "".join(rng.choices(PIECES, k=rng.randrange(14)))
        cuts = sorted(rng.choices(range(len(answer) + 1), k=rng.randrange(12)))
        uneven = [answer[start:end] for start, end in zip([0, *cuts], [*cuts, len(answer)], strict=True)]
        runs = [read(by_word, chunks, on_failure=on_failure) for chunks in ([answer], list(answer), uneven)]
        (text, reason, report), *others = [(text, guard.reason, guard.report) for text, guard in runs]
        assert others == [(text, reason, report)] * 2

        whole = by_word.verify(answer, FERRY)
        false = [claim for claim in whole.claims if claim.verdict == "contradicted"]
        halts += bool(false)
        if on_failure == "halt" and false:
            assert report.claims == whole.claims[: whole.claims.index(false[0]) + 1]
            assert answer[: false[0].start].startswith(text)
            assert all(claim.end <= len(text) for claim in report.claims[:-1])
        else:
            assert report == whole
            assert (text == answer) == (on_failure == "report" or not false)
    assert 5 < halts < 35


def test_a_claim_goes_out_before_the_next_is_read(by_word):
    log = []

    def chunks():
        for chunk in ["Dogs travel", " free.", " Tickets", " cost $12.", "\n", "Bye"]:
            log.append(("read", chunk))
            yield chunk

    for piece in by_word.guard(chunks(), FERRY):
        log.append(("out", piece))
    assert log[2:7] == [
        ("read", " Tickets"),
        ("out", "Dogs travel free. "),
        ("read", " cost $12."),
        ("read", "\n"),
        ("out", "Tickets cost $12.\n"),
    ]


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("Dogs travel free. Cats are WRONG. Tickets cost $12.", "Dogs travel free. Tickets cost $12."),
        ("- Dogs travel free.\n- Cats are WRONG.\n- Bye!", "- Dogs travel free.\n- Bye!"),
        ("1. Cats are WRONG. Dogs travel free.\r\n2. It is WRONG.\r\n", "1. Dogs travel free.\r\n"),
        ("| a | b |\n|-|-|\n| x | WRONG |\n| dogs | free |\n", "| a | b |\n|-|-|\n| dogs | free |\n"),
    ],
)
def test_a_dropped_claim_leaves_no_hole(by_word, read, answer, left):
    text, guard = read(by_word, tokens(answer), on_failure="drop")
    assert (text, guard.halted, guard.reason, guard.report.verdict) == (left, False, None, "contradicted")
    assert "WRONG" in guard.claim.text


def test_marking(by_word, read):
    answer = "- Cats are WRONG. Dogs travel free."
    assert (
        read(by_word, [answer], on_failure="mark")[0] == "- Cats are WRONG. [contradicted] Dogs travel free."
    )
    struck = read(by_word, [answer], on_failure="mark", mark=lambda claim: f"~~{claim.text}~~")[0]
    assert struck == "- ~~Cats are WRONG.~~ Dogs travel free."
    text, guard = read(by_word, [answer], on_failure="mark", mark=lambda claim: None)
    assert (text, guard.reason, type(guard.error)) == ("", "error", InputTypeError)


def test_report_passes_text_while_the_model_works():
    model = Gated()
    with Verifier(model) as verifier:
        chunks = tokens("Dogs travel free. Tickets cost $21. Bye!")
        guard = verifier.guard(chunks, FERRY, halt_on="unsupported", on_failure="report")
        assert [next(guard) for _ in chunks] == chunks
        model.gate.set()
        assert list(guard) == []
    assert (guard.halted, guard.claim.text) == (False, "Tickets cost $21.")


def test_a_halt_closes_the_upstream_before_the_last_text(by_word):
    seen = []

    def endless():
        try:
            yield "Dogs travel free. Cats are WRONG. More"
            while True:
                seen.append("read on")
                yield " more"
        finally:
            seen.append("closed")

    upstream = endless()
    assert "".join(by_word.guard(upstream, FERRY)) == "Dogs travel free. "
    assert seen == ["closed"]


def test_leaving_early_closes_the_upstream_and_is_not_grounded(by_word):
    upstream = (chunk for chunk in tokens("Dogs travel free. Tickets cost $12. Bye!"))
    with by_word.guard(upstream, FERRY) as guard:
        next(guard)
    assert upstream.gi_frame is None
    assert list(guard) == []
    assert (guard.halted, guard.report.verdict, len(guard.report.claims)) == (False, "unchecked", 1)


@pytest.mark.parametrize("reply", [(float("nan"),) * 3, "not a number"])
def test_an_error_in_a_check_halts(read, reply):
    with Verifier(Fixed(reply)) as verifier:
        text, guard = read(verifier, tokens("Sure! Dogs travel free. Bye!"))
        assert (text, guard.halted, guard.reason) == ("Sure! ", True, "error")
        assert isinstance(guard.error, ModelError)
        assert not guard.report.grounded
        text, guard = read(verifier, tokens("Dogs travel free. Bye!"), on_failure="report")
        assert (text, guard.halted, guard.reason) == ("Dogs travel free. Bye!", False, "error")


def test_a_slow_check_halts(read):
    model = Gated()
    with Verifier(model) as verifier:
        text, guard = read(verifier, ["Dogs travel free."], timeout=0.02)
        model.gate.set()
    assert (text, guard.halted, guard.reason, type(guard.error)) == ("", True, "timeout", Timeout)


def test_closing_the_verifier_halts_its_streams():
    verifier = Verifier(Fixed())
    guard = verifier.guard(["Dogs travel free."], FERRY)
    verifier.close()
    assert (list(guard), guard.reason, type(guard.error)) == ([], "error", Closed)


@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_held_text_is_bounded(by_word, read, size):
    answer = "Dogs travel free. " + "and on " * 100 + "it goes."
    chunks = [answer[start : start + size] for start in range(0, len(answer), size)]
    text, guard = read(by_word, chunks, max_held=200)
    assert (text, guard.halted, guard.reason) == ("Dogs travel free. ", True, "overflow")
    assert not guard.report.grounded
    assert read(by_word, chunks, max_held=800)[0] == answer


def test_the_bound_is_not_on_the_stream_or_on_code(by_word, read):
    answer = "Dogs travel free. " * 50 + "\n```\n" + "x = 1; " * 100 + "\n```\n"
    assert read(by_word, tokens(answer), max_held=100)[0] == answer


def test_the_upstreams_error_is_raised_after_what_was_checked(by_word, read):
    def broken():
        yield "Dogs travel free. Tickets cost $1"
        raise ConnectionError("lost")

    pieces = []
    with pytest.raises(ConnectionError, match="lost"):
        read(by_word, broken(), pieces=pieces)
    assert "".join(pieces) == "Dogs travel free. "


@pytest.mark.parametrize("chunk", [None, b"Dogs", 3])
def test_a_chunk_must_be_text(by_word, read, chunk):
    with pytest.raises(InputTypeError, match="each chunk"):
        read(by_word, ["Dogs ", chunk])


def test_streams_share_nothing(by_word):
    good = by_word.guard(tokens("Dogs travel free. " * 3), FERRY)
    bad = by_word.guard(tokens("Dogs travel free. Cats are WRONG."), FERRY)
    first = next(good)
    assert "".join(bad) == "Dogs travel free. "
    assert first + "".join(good) == "Dogs travel free. " * 3
    assert (good.halted, bad.halted) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"sources": ""}, ValueError, "no text"),
        ({"sources": []}, ValueError, "no text"),
        ({"sources": [" ", "\n"]}, ValueError, "no text"),
        ({"sources": None}, InputTypeError, "sources"),
        ({"chunks": b"text"}, InputTypeError, "chunks"),
        ({"chunks": None}, InputTypeError, "chunks"),
        ({"halt_on": "supported"}, InputError, "halt_on"),
        ({"on_failure": "ignore"}, InputError, "on_failure"),
        ({"mark": "!"}, InputTypeError, "mark"),
        ({"timeout": -1}, InputError, "timeout"),
        ({"max_held": 0}, InputError, "max_held"),
    ],
)
def test_bad_arguments_are_refused_at_once(by_word, arguments, error, words):
    with pytest.raises(error, match=words):
        by_word.guard(**{"chunks": ["Hi."], "sources": FERRY, **arguments})
