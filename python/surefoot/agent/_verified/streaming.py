"""A run whose claims go out as they pass. After one fails, the rest waits for the repair."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Self

from surefoot._common.errors import InputError
from surefoot.agent._messaging.events import ToolEventType
from surefoot.agent._messaging.exchange import LIMITS, CLIverResponse
from surefoot.agent._messaging.messages import Json
from surefoot.agent._verified.result import AgentResult, Ending
from surefoot.agent._verified.run import Run, Setup
from surefoot.dialog import Dialog
from surefoot.verify import Claim, Report
from surefoot.verify._editing import edited, marked
from surefoot.verify._request import chat_request


class _Reply:
    """The text of one request, and the chat that came before it. None ends the text."""

    def __init__(self, chat: list[Json]) -> None:
        self.chat = chat
        self.chunks: asyncio.Queue[str | Exception | None] = asyncio.Queue()

    async def read(self) -> AsyncIterator[str]:
        while (chunk := await self.chunks.get()) is not None:
            if isinstance(chunk, Exception):
                raise chunk
            yield chunk


class StreamedRun(Run):
    def __init__(self, setup: Setup, prompt: str, dialog: Dialog | None, thread_id: str | None) -> None:
        super().__init__(setup, prompt, dialog, thread_id)
        #: Text for the user. None follows the last.
        self.out: asyncio.Queue[str | None] = asyncio.Queue()
        self._replies: asyncio.Queue[_Reply | None] = asyncio.Queue()
        self._sent: list[str] = []
        self._sent_claims: set[str] = set()
        #: What went out of the model's latest reply, and the guard's report if that was all of it.
        self._latest = ""
        self._whole: Report | None = None

    async def _first_answer(self) -> CLIverResponse:
        # One task reads the provider from start to end, as its connection needs.
        model = asyncio.create_task(self._read_model())
        try:
            while reply := await self._replies.get():
                await self._guard(reply)
            return await model
        finally:
            model.cancel()
            await asyncio.gather(model, return_exceptions=True)

    async def _read_model(self) -> CLIverResponse:
        reply: _Reply | None = None

        def end_reply(end: Exception | None = None) -> None:
            nonlocal reply
            if reply is not None:
                reply.chunks.put_nowait(end)
            reply = None

        async def on_event(event: object) -> None:
            if getattr(event, "event", None) == ToolEventType.START:
                end_reply()

        try:
            async with aclosing(
                self.setup.core.stream(self.prompt, on_event=on_event, **self.loop_options)
            ) as chunks:
                async for chunk in chunks:
                    if chunk.response is not None:
                        return chunk.response
                    if chunk.content and chunk.stop_reason not in LIMITS:
                        if reply is None:
                            self._replies.put_nowait(reply := _Reply(list(self.transcript.messages)))
                        reply.chunks.put_nowait(chunk.content)
            raise AssertionError("the loop's last chunk has its response")
        except Exception as error:
            end_reply(error)
            raise
        finally:
            end_reply()
            self._replies.put_nowait(None)

    async def _guard(self, reply: _Reply) -> None:
        self._latest, self._whole = "", None
        notes, trust_user = self.transcript.notes, self.setup.trust_user
        if chat_request(reply.chat, notes, trust_user=trust_user, has_reply=False).sources.is_blank():
            return  # No claim could pass, so the whole reply waits for its check.
        parts: list[str] = []
        async with self.setup.verifier.guard_chat(
            reply.read(), reply.chat, notes, trust_user=trust_user, halt_on="unsupported"
        ) as guard:
            async for text in guard:
                self._send(text, gap="" if parts else "\n\n")
                parts.append(text)
        if guard.error is not None and guard.reason != "overflow":
            raise guard.error
        report, self._latest = self.transcript.indexed(guard.report), "".join(parts)
        self._sent_claims.update(claim.text for claim in report.claims if claim.verdict == "supported")
        await self.record.add("stream_check", report=report.model_dump(mode="json"), halted=guard.reason)
        if not guard.halted and len(reply.chat) == len(self.transcript.messages):
            self._whole = report

    async def _check(self, draft: str) -> Report:
        whole, self._whole = self._whole, None
        return whole if whole is not None and draft == self._latest else await super()._check(draft)

    async def _release(self, text: str, draft: str, report: Report, ending: Ending) -> str:
        if ending == "refused" or ending in LIMITS:
            self._send(text, gap="\n\n")
        elif self._latest and text.startswith(self._latest):
            self._send(text.removeprefix(self._latest), gap="")
        else:
            self._send(self._unsent(draft, report), gap=" " if self._latest else "\n\n")
        return "".join(self._sent)

    def _unsent(self, draft: str, report: Report) -> str:
        """What goes out of a repaired answer, less the claims that the user already has."""

        def mark(claim: Claim) -> str | None:
            return marked(claim) if claim.verdict != "supported" and self.setup.on_failure == "mark" else None

        chosen = [
            each for each in report.claims if each.verdict != "supported" or each.text in self._sent_claims
        ]
        return edited(draft, self.prompt, chosen, mark)

    def _send(self, text: str, gap: str) -> None:
        if text:
            if gap and self._sent and not self._sent[-1][-1].isspace():
                text = gap + text
            self._sent.append(text)
            self.out.put_nowait(text)


class AgentStream:
    """Read it once, with `async for`. If you may stop early, use it in `async with`, which ends the run."""

    def __init__(self, run: StreamedRun) -> None:
        # The generator does not refer to the stream, so a stream that is let go of closes it at once.
        self._results: list[AgentResult] = []
        self._texts = _texts(run, self._results)

    @property
    def result(self) -> AgentResult:
        """Its `text` is all that was streamed."""
        if not self._results:
            raise InputError("the stream has no result until it has been read to its end")
        return self._results[0]

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> str:
        return await anext(self._texts)

    async def aclose(self) -> None:
        """Ends the model's stream and the checks. Text that is still held is never released."""
        await self._texts.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


async def _texts(run: StreamedRun, results: list[AgentResult]) -> AsyncGenerator[str, None]:
    task = asyncio.create_task(run.complete())
    task.add_done_callback(lambda _: run.out.put_nowait(None))
    try:
        while (text := await run.out.get()) is not None:
            yield text
        results.append(task.result())
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
