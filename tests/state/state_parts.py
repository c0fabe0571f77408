"""What the tests of surefoot.state share."""

import asyncio
import json
from datetime import date
from typing import Literal

import paths
from pydantic import BaseModel, Field

from surefoot.state import ActionResult, BaseAction, Conversation, OpenAPIReader, ScriptedLLMClient

DATA = paths.DATA / "state"
run = asyncio.run


class Booking(BaseModel):
    name: str = Field(min_length=2)
    guests: int = Field(ge=1, le=8)
    arrival: date
    room: Literal["single", "double"]
    breakfast: bool = False
    note: str | None = None


ALL = {"name": "Ada", "guests": "2", "arrival": "2027-05-03", "room": "double"}
BOOKED = Booking(name="Ada", guests=2, arrival=date(2027, 5, 3), room="double")


def chat(*replies, form=Booking, **options):
    return Conversation(form, ScriptedLLMClient(replies), **options)


def say(conversation, *inputs):
    """The reply to the last input."""
    return [run(conversation.invoke(given)) for given in inputs][-1]


def found(path, value, confidence=1.0):
    return {"path": path, "value": value, "confidence": confidence, "inference": "said"}


def obj(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def needs(*alternatives):
    return {"type": "string", "x-sup": {"constraints": [{"requires": paths} for paths in alternatives]}}


def read(folder, **schemas):
    path = folder / "api.json"
    path.write_text(json.dumps({"components": {"schemas": schemas}}))
    return OpenAPIReader("Form").read(path)


class Recorder(BaseAction):
    """Gives its outcomes in order, and then succeeds."""

    def __init__(self, *outcomes, refusal=None):
        self.outcomes, self.refusal, self.calls = list(outcomes), refusal, []

    async def validate(self, context):
        self.calls.append("validate")
        return self.refusal is None, self.refusal

    async def execute(self, context):
        self.calls.append("execute")
        self.context = context
        await asyncio.sleep(0)
        outcome = self.outcomes.pop(0) if self.outcomes else "success"
        if isinstance(outcome, BaseException):
            raise outcome
        return ActionResult(status=outcome, result_data={"code": "B7"}, error_message="full")

    async def rollback(self, context):
        self.calls.append("rollback")
        return True
