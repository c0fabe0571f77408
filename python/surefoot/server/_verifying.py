"""The routes that check one finished answer."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import BaseModel, ConfigDict, Discriminator, Field, StrictBool, Tag

from surefoot._common.arguments import without_surrogates
from surefoot._common.errors import InputError
from surefoot._common.threads import in_thread
from surefoot._reports.documents import cited_documents, given_documents
from surefoot._reports.page import as_html
from surefoot.server._service import VERDICT_HEADER, Service, TheService
from surefoot.verify import Report

router = APIRouter()

_Data = dict[str, Any] | list[Any]


class _Common(BaseModel):
    # A misspelt field would otherwise change the verdict without a word.
    model_config = ConfigDict(extra="forbid")

    sources: str | _Data | None = Field(
        None, description="A text, JSON data, or a list of those. Without it, the server's store is used."
    )
    citations: StrictBool = Field(False, description="Whether a claim marked [2] needs the second source.")
    tenant: str | None = Field(None, description="Whose documents in the store to check against.")


class Answer(_Common):
    """An answer, and what it should rest on."""

    answer: str = Field(examples=["The ferry leaves at 7 am."])
    question: str | None = Field(None, description="It sets the answer's scope, and gives meaning to a Yes.")


class Chat(_Common):
    """A chat, whose last message is the reply to check."""

    messages: list[dict[str, Any]] = Field(description="OpenAI's or Anthropic's messages.", min_length=1)
    system: str | list[Any] | None = Field(None, description="Anthropic's system prompt.")
    trust_user: StrictBool | None = Field(
        None, description="Whether a claim may build on what the user said."
    )


def _kind(body: object) -> str:
    return "chat" if isinstance(body, dict) and "messages" in body else "answer"


#: Told apart first, so that an error is about the kind that was meant.
AnswerOrChat = Annotated[
    Annotated[Answer, Tag("answer")] | Annotated[Chat, Tag("chat")], Discriminator(_kind), Body()
]


async def _report(asked: Answer | Chat, tenant: str, service: Service) -> Report:
    sources = service.facts(tenant) if asked.sources is None else asked.sources
    if service.store is None and asked.tenant:
        raise InputError("a tenant was named, but this server has no store")
    verifier, timeout = service.verifier, service.settings.timeout
    if isinstance(asked, Chat):
        return await verifier.averify_chat(
            asked.messages,
            sources,
            system=asked.system,
            trust_user=service.settings.trust_user if asked.trust_user is None else asked.trust_user,
            citations=asked.citations,
            timeout=timeout,
        )
    if sources is None:
        raise InputError("an answer needs sources, since this server has no store")
    return await verifier.averify(asked.answer, sources, asked.question, timeout, citations=asked.citations)


@router.post("/v1/verify", response_model=Report)
async def verify(asked: AnswerOrChat, request: Request, service: TheService) -> Response:
    """Checks each claim of an answer, or of a chat's last message."""
    report = await _report(asked, service.tenant(request, asked.tenant), service)
    service.metrics.verdicts.labels("/v1/verify", report.verdict).inc()
    return Response(report.model_dump_json(), 200, {VERDICT_HEADER: report.verdict}, "application/json")


@router.post("/report", include_in_schema=False)
async def report_page(asked: Answer, request: Request, service: TheService) -> HTMLResponse:
    """For the page at `/`."""
    tenant = service.tenant(request, asked.tenant)
    report = await _report(asked, tenant, service)
    return HTMLResponse(await in_thread(partial(_page, asked, tenant, report, service)))


def _page(asked: Answer, tenant: str, report: Report, service: Service) -> str:
    if asked.sources is None and service.store is not None:
        documents = cited_documents(service.store, tenant, report)
    else:
        documents = given_documents(asked.sources)
    return without_surrogates(as_html(report, asked.answer, documents))
