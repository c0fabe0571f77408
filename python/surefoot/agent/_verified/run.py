"""One run: an answer, its check, its repairs, and the choice of what goes out."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from surefoot._common.tracing import span
from surefoot.agent._messaging.exchange import LIMITS, CLIverResponse, ToolOutcome
from surefoot.agent._messaging.messages import UsageInfo, text_of
from surefoot.agent._running.core import AgentCore
from surefoot.agent._running.loop import total_of
from surefoot.agent._verified import history, sources, wording
from surefoot.agent._verified.calls import Calls
from surefoot.agent._verified.gate import Gate
from surefoot.agent._verified.record import Record
from surefoot.agent._verified.result import Action, AgentResult, Ending
from surefoot.agent._verified.transcript import Transcript
from surefoot.decision import AuditStore
from surefoot.dialog import Dialog
from surefoot.verify import Claim, Report, Verifier
from surefoot.verify._editing import edited, marked
from surefoot.verify._feedback import correction

OnFailure = Literal["refuse", "drop", "mark"]


@dataclass(frozen=True)
class Setup:
    """What the runs of one agent share."""

    core: AgentCore
    verifier: Verifier
    gate: Gate
    library: sources.Library
    audit: AuditStore | None
    max_repairs: int
    max_iterations: int
    on_failure: OnFailure
    refusal: str
    describe_actions: Callable[[Sequence[Action]], str] | None
    system_prompt: str | None
    history_turns: int | None
    trust_user: bool


def failed(report: Report) -> list[Claim]:
    return [claim for claim in report.claims if claim.verdict != "supported"]


class Run:
    def __init__(self, setup: Setup, prompt: str, dialog: Dialog | None, thread_id: str | None) -> None:
        self.setup, self.prompt, self._dialog, self._thread_id = setup, prompt, dialog, thread_id
        self.record = Record(setup.audit)
        self._recalled = history.recall(dialog, setup.history_turns)
        self._conversation = self._recalled.messages
        self._calls = Calls(setup.gate, self.record, list(self._recalled.outcomes.values()))
        #: It is made once the facts and memories are known.
        self.transcript: Transcript
        self._briefing = ""
        self._usage: UsageInfo | None = None
        self._repairs = 0

    @property
    def loop_options(self) -> dict[str, Any]:
        return {
            "system_prompt": self._briefing,
            "conversation": self._conversation,
            "max_iterations": self.setup.max_iterations,
            "gate": self._calls,
            "on_tool_result": self._take_result,
        }

    async def complete(self) -> AgentResult:
        with span("agent") as traced:
            traced.set_text(prompt=self.prompt)
            try:
                result = await self._result()
            except BaseException:
                # The next turn must know what was done, or it may do it again.
                if self._dialog is not None and self._calls.actions():
                    history.add_prompt(self._dialog, self.prompt, self._calls.made)
                raise
            verdict, ending = result.report.verdict, result.stop_reason
            if self._dialog is not None:
                history.add_prompt(self._dialog, self.prompt, self._calls.made)
                history.add_reply(self._dialog, result.text, verdict if ending == "answer" else ending)
            traced.set(verdict=verdict, stop_reason=ending, repairs=self._repairs)
            return result

    async def _result(self) -> AgentResult:
        await self._retrieve()
        draft, report, ending = await self._settle(await self._first_answer())
        text, ending = self._choose(draft, report, ending)
        text = await self._release(text, draft, report, ending)
        await self.record.add("release", text=text, verdict=report.verdict, stop_reason=ending)
        return AgentResult(
            text=text,
            report=report,
            draft=draft,
            sources=tuple(self.transcript.sources),
            repairs=self._repairs,
            stop_reason=ending,
            usage=self._usage,
            audit=self.record.trace,
            actions=self._calls.actions(),
        )

    async def _first_answer(self) -> CLIverResponse:
        return await self.setup.core.chat(self.prompt, **self.loop_options)

    async def _release(self, text: str, draft: str, report: Report, ending: Ending) -> str:
        """All that the user gets."""
        return text

    async def _check(self, draft: str) -> Report:
        chat = [*self.transcript.messages, {"role": "assistant", "content": draft}]
        return self.transcript.indexed(
            await self.setup.verifier.averify_chat(
                chat, self.transcript.notes, trust_user=self.setup.trust_user
            )
        )

    async def _retrieve(self) -> None:
        # "And on Sundays?" finds little without the question before it.
        earlier = [text_of(message) for message in self._conversation if message.role == "user"][-1:]
        find = partial(self.setup.library.find, [self.prompt, *earlier], self._thread_id)
        found = await asyncio.to_thread(find) if self.setup.library.needs_search else find()
        self.transcript = Transcript(self.setup.system_prompt, self._recalled, self.prompt, found)
        self._briefing = wording.briefing(found)
        await self.record.add("retrieval", sources=[[each.kind, each.id] for each in found])

    async def _take_result(self, outcome: ToolOutcome) -> None:
        if made := self._calls.note(outcome):
            index = self.transcript.add_result(made)
            await self.record.add("tool_result", made.call.name, status=made.status, source=index)

    async def _settle(self, response: CLIverResponse) -> tuple[str, Report, Ending]:
        """The last draft, which passes or has had all its repairs."""
        fork, asked = None, self.prompt
        while True:
            self._usage, ending = (
                total_of(self._usage, response.total_usage),
                response.stop_reason or "answer",
            )
            draft = "" if ending in LIMITS else text_of(response.message)
            report = await self._check(draft)
            await self.record.add("answer_check", report=report.model_dump(mode="json"))
            if self._dialog is not None and (fork or failed(report)):
                fork = fork or history.fork_of(self._dialog, self._recalled)
                history.add_prompt(fork, asked, response.tool_results or ())
                history.add_reply(fork, draft, report.verdict)
            if not failed(report) or self._repairs == self.setup.max_repairs:
                return draft, report, ending
            self._conversation = [*self._conversation, *(response.new_messages or ())]
            self._repairs, asked = self._repairs + 1, correction(failed(report))
            self._calls.is_repairing = True
            await self.record.add("repair", number=self._repairs)
            response = await self.setup.core.chat(asked, **self.loop_options)

    def _choose(self, draft: str, report: Report, ending: Ending) -> tuple[str, Ending]:
        choice, wrong = self.setup.on_failure, failed(report)
        if not wrong:
            return self._refusal() if ending in LIMITS else draft, ending
        if choice == "mark":
            return edited(draft, self.prompt, wrong, marked), "marked"
        if choice == "drop" and len(wrong) < len(report.claims):
            return edited(draft, self.prompt, wrong, lambda _: None).rstrip(), "dropped"
        return self._refusal(), "refused"

    def _refusal(self) -> str:
        actions, describe = self._calls.actions(), self.setup.describe_actions
        told = describe(actions) if actions and describe else ""
        return " ".join(filter(None, [self.setup.refusal, told]))
