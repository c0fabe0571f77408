"""LiteLLM's generic guardrail. It calls once with a request's messages, and then with the reply alone."""

import json
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from surefoot._common.arguments import without_surrogates
from surefoot._common.threads import in_thread
from surefoot.server import _json
from surefoot.server._errors import LOG
from surefoot.server._lane import Lane, whole_texts
from surefoot.server._recent_chats import RecentChats
from surefoot.server._service import VERDICT_HEADER, TheService

router = APIRouter()

_ROUTE = "/beta/litellm_basic_guardrail_api"


class GuardrailCall(BaseModel):
    input_type: Literal["request", "response"]
    litellm_call_id: str | None = None
    texts: list[str] | None = None
    structured_messages: list[dict[str, Any]] | None = None


class GuardrailAction(BaseModel):
    action: Literal["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"] = "NONE"
    blocked_reason: str | None = None
    texts: list[str] | None = None


@router.post(_ROUTE, response_model_exclude_none=True)
async def litellm_guardrail(
    call: GuardrailCall, request: Request, response: Response, service: TheService
) -> GuardrailAction:
    """Keeps the messages of a `request` call, and checks the texts of the `response` call against them."""
    chats: RecentChats = request.app.state.chats
    tenant, texts = service.tenant(request), call.texts or []
    key = _json.dump([tenant, call.litellm_call_id])
    if call.input_type == "request":
        if call.litellm_call_id:
            messages = call.structured_messages or [{"role": "user", "content": text} for text in texts]
            await in_thread(partial(chats.put, key, _json.dump(messages)))
        return GuardrailAction()

    kept = await in_thread(partial(chats.get, key))
    if kept is None:
        LOG.warning("LiteLLM sent a reply whose request is not known here; it needs the mode pre_call too")
    new_buffer = await service.buffers(tenant, json.loads(kept or "[]"))
    lanes = [Lane[int](new_buffer) for _ in texts]
    checked = [(await whole_texts(lane, [text]))[0] for lane, text in zip(lanes, texts, strict=True)]
    response.headers[VERDICT_HEADER] = verdict = service.conclude(_ROUTE, lanes)
    if any(lane.is_halted for lane in lanes):
        # LiteLLM logs the reason and shows it to the user, so it does not quote the claim.
        return GuardrailAction(action="BLOCKED", blocked_reason=f"surefoot: the reply is {verdict}")
    if checked == texts:
        return GuardrailAction()
    return GuardrailAction(action="GUARDRAIL_INTERVENED", texts=list(map(without_surrogates, checked)))
