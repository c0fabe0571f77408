"""How often a conversation's verifier accepts an invented value, and how often it doubts a true one.

    python benches/state_grounding.py benches/extractions/held_out.txt [--show] [--model PRESET]

The rows are model-labelled. Each is one turn of a real `Conversation`, whose scripted model reports the row's
value with full confidence. Tune on tuning.txt only.
"""

import argparse
import asyncio
import time
from datetime import date
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from surefoot import Verifier
from surefoot.state import AgentInput, Conversation, Schema, SchemaField, ScriptedLLMClient

TODAY = date(2027, 3, 10)
TYPES = {"email": "string:email", "date": "string:date", "time": "string:time", "array": "array<string>"}


class Row(NamedTuple):
    schema: Schema
    asked: str | None
    message: str
    path: str
    value: str
    is_true: bool


def field(text):
    name, _, kind = text.partition(":")
    if "/" in kind:
        return SchemaField(field_id=name, validation_rules={"enum": kind.split("/")}, required=True)
    return SchemaField(field_id=name, field_type=TYPES.get(kind, kind or "string"), required=True)


def rows(path):
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("="):
            schema = Schema({f.field_id: f for f in map(field, line.partition(": ")[2].split(", "))})
        elif not line.startswith("#"):
            asked, message, *extractions = (part.strip() for part in line.split("|"))
            for extraction, is_true in zip(extractions, (True, False), strict=True):
                yield Row(schema, asked or None, message, *extraction.split("=", 1), is_true)


async def is_accepted(row, verifier):
    chat = Conversation(row.schema, ScriptedLLMClient([{row.path: row.value}]), verifier=verifier)
    await chat.invoke(AgentInput(text=row.message, field_id=row.asked))
    direct = Conversation(row.schema)
    await direct.invoke(AgentInput.from_action("set", {row.path: row.value}))
    return chat.values.get(row.path) == direct.values[row.path]


async def main(options):
    labelled = list(rows(options.rows))
    with (
        Verifier(options.model) as verifier,
        mock.patch("surefoot.state._turns.engine.date", mock.Mock(today=lambda: TODAY)),
    ):
        verifier.warmup()
        start = time.process_time()
        wrong = [row for row in labelled if await is_accepted(row, verifier) != row.is_true]
        seconds = time.process_time() - start
    for row in wrong if options.show else ():
        print("doubted " if row.is_true else "accepted", *row[1:5], sep=" | ")
    for name, is_true in (("invented values accepted", False), ("true values doubted", True)):
        errors, total = (sum(row.is_true == is_true for row in group) for group in (wrong, labelled))
        print(f"{name}: {errors} of {total}")
    print(f"CPU time for a turn: {seconds / len(labelled) * 1000:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", type=Path)
    parser.add_argument("--show", action="store_true", help="list the errors")
    parser.add_argument("--model", default="default")
    asyncio.run(main(parser.parse_args()))
