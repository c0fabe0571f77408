"""A generator's tokens, each with a score, until a check halts them."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot.coherence._answering.stream_checks import Check
from surefoot.coherence._generation.generators import LLMGenerator
from surefoot.coherence._halting.transcript import Step, Transcript
from surefoot.coherence._overrides import is_stock


def may_yield_words(generator: object) -> bool:
    """False only if the generator is known to put the spaces in its tokens."""
    if getattr(generator, "yields_words", True):
        return True
    # An inherited flag says nothing of a subclass's own tokens.
    return isinstance(generator, LLMGenerator) and not is_stock(generator.stream_tokens, LLMGenerator)


async def scored_tokens(
    source: Any, transcript: Transcript, check: Check, is_blocked: Callable[[str], bool] | None
) -> AsyncGenerator[tuple[str, float], None]:
    """A halt ends it after the offending token. With `is_blocked`, tokens wait until their claim passes."""
    waiting: list[tuple[str, float]] = []
    async with aclosing(_steps(source, transcript)) as steps:
        async for step in steps:
            if check.is_due(step):
                await asyncio.to_thread(check.run, step)
            halted = check.halts()
            waiting.append((step.token, check.score))
            if is_blocked is not None:
                if not (halted or step.claims or step.is_last):
                    continue
                if await asyncio.to_thread(is_blocked, transcript.text()):
                    return
            if halted:
                # The generator should not go on while the caller deals with the last token.
                await steps.aclose()
            for item in waiting:
                yield item
            if halted:
                return
            waiting.clear()


async def _steps(source: Any, transcript: Transcript) -> AsyncGenerator[Step, None]:
    """If the source fails, what it gave is checked as the end of the text, and then the error is raised."""
    tokens = aiter(source)
    try:
        while True:
            try:
                token = await anext(tokens)
            except StopAsyncIteration:
                break
            except Exception:
                for step in transcript.finish():
                    yield step
                raise
            if not isinstance(token, str):
                raise wrong_type("each token", "a str", token)
            for step in transcript.feed(token):
                yield step
        for step in transcript.finish():
            yield step
    finally:
        for opened in (tokens,) if tokens is source else (tokens, source):
            if close := getattr(opened, "aclose", None):
                await close()
