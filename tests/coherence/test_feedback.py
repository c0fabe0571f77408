import json
import os
import shutil
import subprocess
import sys

import pytest
from paths import DATA

from surefoot import InputError
from surefoot.coherence import FeedbackLog, RecallOutcome, ReviewResult, recall_outcome

STORED = DATA / "feedback-v1.jsonl"
ONE, TWO = RecallOutcome("One?", True), RecallOutcome("Two?", False, "judge")


@pytest.fixture
def log(tmp_path):
    return FeedbackLog(tmp_path / "feedback.jsonl")


def test_f7_a_fallback_is_not_correct():
    assert recall_outcome("Q?", ReviewResult("A.", None, False, 1)).was_correct
    assert not recall_outcome("Q?", ReviewResult("A.", None, False, 1, fallback_used=True)).was_correct


def test_any_text_is_one_line_and_comes_back(tmp_path):
    log = FeedbackLog(tmp_path / "new folder" / "feedback.jsonl")
    assert list(log) == []
    outcomes = [RecallOutcome(text, True) for text in ['"}\n{"version": 2}', "\r\u2028\0", "退款 \ud83d"]]
    assert all(map(log.try_record, outcomes))
    assert list(FeedbackLog(str(log.path))) == outcomes
    assert len(log.path.read_text().splitlines()) == 3
    assert os.name != "posix" or log.path.stat().st_mode & 0o077 == 0


def test_a_stored_log_of_version_1_is_read_and_extended_in_kind(log):
    shutil.copy(STORED, log.path)
    log.try_record(ONE)
    assert list(log) == [
        RecallOutcome("What is the refund policy?", True),
        RecallOutcome("Rückgabe?\n", False, "judge"),
        ONE,
    ]
    first, *_, last = map(json.loads, log.path.read_text().splitlines())
    assert list(first) == list(last)


def test_a_line_cut_anywhere_costs_only_itself(log, caplog):
    log.try_record(ONE)
    line = log.path.read_bytes()
    for size in range(1, len(line) - 1):
        log.path.write_bytes(line + line[:size])
        log.try_record(TWO)
        assert list(log) == [ONE, TWO]
    assert "Line 2" in caplog.text


def test_a_later_version_is_an_error_that_names_its_line(log):
    log.path.write_text("\n" + STORED.read_text().replace('"version": 1', '"version": 2'))
    with pytest.raises(InputError, match=r"line 2 of .* is not feedback of version 1"):
        list(log)


def test_threads_of_several_processes_lose_nothing(log):
    writer = """
import sys
from concurrent.futures import ThreadPoolExecutor
from surefoot.coherence import FeedbackLog, RecallOutcome
outcomes = [RecallOutcome(f"{sys.argv[2]} {index} " * 2000, True) for index in range(30)]
assert all(ThreadPoolExecutor(3).map(FeedbackLog(sys.argv[1]).try_record, outcomes))
"""
    writers = [subprocess.Popen([sys.executable, "-c", writer, log.path, name]) for name in "ab"]
    assert [process.wait() for process in writers] == [0, 0]
    expected = [f"{name} {index} " * 2000 for name in "ab" for index in range(30)]
    assert sorted(outcome.query for outcome in log) == sorted(expected)


def test_a_file_that_cannot_be_written_gives_false_and_a_logged_cause(log, caplog):
    log.path.mkdir()
    assert log.try_record(ONE) is False
    assert str(log.path) in caplog.text


@pytest.mark.parametrize(
    "outcome",
    ["One?", RecallOutcome(None, True), RecallOutcome("One?", "no"), RecallOutcome("One?", True, 7)],
)
def test_an_outcome_that_could_not_be_read_back_is_refused(log, outcome):
    with pytest.raises(InputError, match="the outcome's"):
        log.try_record(outcome)
    assert not log.path.exists()
