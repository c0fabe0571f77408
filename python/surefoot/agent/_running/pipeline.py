"""Runs skills and prompts one after another."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any

from surefoot._common.arguments import check_choice, wrong_type
from surefoot._common.coroutines import awaited
from surefoot._common.errors import InputError
from surefoot._common.finish_reasons import CUTS
from surefoot.agent._messaging.events import (
    Event,
    EventHandler,
    PipelineEvent,
    PipelineEventType,
    milliseconds_since,
)
from surefoot.agent._messaging.exchange import LIMITS, CLIverResponse
from surefoot.agent._messaging.messages import UsageInfo
from surefoot.agent._skills import Skill

if TYPE_CHECKING:
    from surefoot.agent._running.core import AgentCore


class FailurePolicy(str, Enum):
    """Whether a pipeline goes on after a step has failed."""

    STOP = "stop"
    CONTINUE = "continue"


@dataclass(frozen=True)
class StepOutput:
    """What a step's runner gives back."""

    content: str
    metadata: dict[str, Any] | None = None
    usage: UsageInfo | None = None


@dataclass(frozen=True)
class StepResult:
    """What one step of a pipeline gave, or why it failed."""

    name: str
    content: str = ""
    metadata: dict[str, Any] | None = None
    usage: UsageInfo | None = None
    error: str | None = None


@dataclass(frozen=True)
class PipelineContext:
    """The pipeline's input, and the results of the steps so far."""

    input: str
    results: tuple[StepResult, ...] = ()

    def result(self, name: str) -> StepResult | None:
        return next((result for result in self.results if result.name == name), None)

    @property
    def previous(self) -> StepResult | None:
        return self.results[-1] if self.results else None


@dataclass(frozen=True)
class PipelineResult:
    """The result of each step that ran, and whether the pipeline stopped early."""

    results: tuple[StepResult, ...] = ()
    stopped: bool = False

    @property
    def ok(self) -> bool:
        return not self.stopped and all(result.error is None for result in self.results)

    @property
    def final(self) -> StepResult | None:
        return self.results[-1] if self.results else None


#: Makes a step's input from the results so far.
InputBuilder = Callable[[PipelineContext], str | Awaitable[str]]
#: What a step's runner may return.
StepRunResult = StepOutput | CLIverResponse | str
#: Takes the step, its input, the context, and an async function that passes events on.
StepRunner = Callable[
    ["PipelineStep", str, PipelineContext, Callable[[Event], Awaitable[None]]],
    StepRunResult | Awaitable[StepRunResult],
]


@dataclass(frozen=True)
class PipelineStep:
    """A skill, a system prompt, or both. Its input is the pipeline's, unless it has an `input_builder`."""

    name: str
    skill: Skill | str | None = None
    prompt: str | None = None
    input_builder: InputBuilder | None = None
    runner: StepRunner | None = None
    on_failure: FailurePolicy = FailurePolicy.STOP

    def __post_init__(self) -> None:
        if not (self.name or "").strip():
            raise InputError("pipeline step name must not be empty")
        if self.skill is None and self.prompt is None:
            raise InputError(f"pipeline step '{self.name}' needs a skill or prompt")
        check_choice("on_failure", self.on_failure, ("stop", "continue"))


class SkillPipeline:
    """Steps in order. One instance serves concurrent runs."""

    def __init__(
        self,
        steps: Sequence[PipelineStep],
        *,
        agent: "AgentCore | None" = None,
        on_event: EventHandler | None = None,
    ) -> None:
        self.steps, self.agent, self.on_event = tuple(steps), agent, on_event
        for name, count in Counter(step.name for step in self.steps).items():
            if count > 1:
                raise InputError(f"duplicate step name '{name}'")
        if agent is None and (names := [step.name for step in self.steps if step.runner is None]):
            raise InputError(f"SkillPipeline needs agent=... for steps without a runner: {', '.join(names)}")

    async def run(self, input: str) -> PipelineResult:
        started = time.monotonic()
        results: tuple[StepResult, ...] = ()
        stopped = False

        async def end(**data: object) -> None:
            data["steps_run"] = len(results)
            await self._tell(PipelineEventType.END, data=data, duration_ms=milliseconds_since(started))

        try:
            await self._tell(PipelineEventType.START, data={"step_count": len(self.steps)})
            for step in self.steps:
                results += (await self._run_step(step, PipelineContext(input, results)),)
                if stopped := results[-1].error is not None and step.on_failure == FailurePolicy.STOP:
                    break
        except asyncio.CancelledError:
            await end(cancelled=True)
            raise
        outcome = PipelineResult(results, stopped)
        await end(ok=outcome.ok, stopped=stopped)
        return outcome

    async def _run_step(self, step: PipelineStep, context: PipelineContext) -> StepResult:
        which = {"step_name": step.name, "step_index": len(context.results)}
        await self._tell(PipelineEventType.STEP_START, **which)
        started = time.monotonic()
        try:
            text = await awaited(step.input_builder(context)) if step.input_builder else context.input
            running = step.runner(step, text, context, self._emit) if step.runner else self._ask(step, text)
            result = _result(step.name, await awaited(running))
        except Exception as error:
            result = StepResult(step.name, error=str(error))
        took = milliseconds_since(started)
        if result.error is None:
            usage = result.usage.model_dump() if result.usage else None
            data = {"content_chars": len(result.content), "usage": usage}
            await self._tell(PipelineEventType.STEP_END, data=data, duration_ms=took, **which)
        else:
            await self._tell(PipelineEventType.STEP_ERROR, error=result.error, duration_ms=took, **which)
        return result

    async def _ask(self, step: PipelineStep, text: str) -> CLIverResponse:
        assert self.agent is not None
        if step.skill is None:
            return await self.agent.chat(text, system_prompt=step.prompt, on_event=self._emit)
        return await self.agent.run_skill(step.skill, text, system_prompt=step.prompt, on_event=self._emit)

    async def _tell(self, kind: PipelineEventType, **fields: Any) -> None:
        await self._emit(PipelineEvent(event=kind, **fields))

    async def _emit(self, event: Event) -> None:
        if self.on_event is not None:
            await awaited(self.on_event(event))


def _result(name: str, output: object) -> StepResult:
    if isinstance(output, str):
        return StepResult(name, output)
    if isinstance(output, StepOutput) and isinstance(output.content, str):
        return StepResult(name, output.content, output.metadata, output.usage)
    if isinstance(output, CLIverResponse):
        text = output.message.text or ""
        if output.stop_reason in LIMITS:
            return StepResult(name, usage=output.usage, error=text)
        if output.stop_reason in CUTS:
            error = f"the server cut the model's reply short ({output.stop_reason})"
            return StepResult(name, text, usage=output.usage, error=error)
        return StepResult(name, text, usage=output.usage)
    raise wrong_type("a step's output", "a str, a response or a StepOutput that holds a str", output)
