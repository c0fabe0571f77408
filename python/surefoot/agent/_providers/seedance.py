"""Seedance: a video is a task, which is created and then polled."""

import asyncio
import math
import time
from collections.abc import Mapping
from typing import Any, ClassVar
from urllib.parse import quote

from surefoot._common.arguments import check_number
from surefoot._common.errors import InputError, Timeout
from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.media import MediaContent
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.generation import Generation, image_urls
from surefoot.agent._providers.openai import TEXT_PATHS, OpenAIProvider
from surefoot.agent._providers.replies import checked, object_at, quoted

_PENDING = ("queued", "running", "", None)


def _seconds(options: Json, name: str, default: float) -> float:
    value = options.pop(name, None)
    return default if value is None else check_number(name, value, 0, math.inf)


class _SeedanceGeneration(Generation):
    async def fetch(self, prompt: str, references: list[MediaContent]) -> Any:
        if self.purpose != "video":
            return await super().fetch(prompt, references)
        if self.binary:
            raise InputError("binary=True is not supported for seedance video, which is a task to poll")
        options = dict(self.options)
        interval, limit = _seconds(options, "poll_interval", 5), _seconds(options, "poll_timeout", 600)
        images = [{"type": "image_url", "image_url": {"url": url}} for url in image_urls(references)]
        body = {"model": self.model, "content": [{"type": "text", "text": prompt}, *images], **options}
        task = await self.post(body, binary=False)
        if not isinstance(task, dict) or not task.get("id"):
            raise BadReply(f"the server returned no task id: {quoted(task)}")
        return await self._finished(task, interval, limit)

    async def _finished(self, task: Json, interval: float, limit: float) -> Json:
        name, deadline = f"seedance video task {task['id']}", time.monotonic() + limit
        url = f"{self.url.rstrip('/')}/{quote(str(task['id']), safe='')}"
        while (status := task.get("status")) in _PENDING:
            if (left := deadline - time.monotonic()) <= 0:
                raise Timeout(f"{name} timed out after {limit:g}s (last status: {status or 'unknown'})")
            await asyncio.sleep(min(interval, left))
            reply = await self.provider._send("task", url)
            task = reply if isinstance(reply, dict) and reply.get("status") else checked(reply)
        if status != "succeeded":
            reason = object_at(task, "error").get("message") or task.get("error") or task
            raise BadReply(f"{name} {status}: {quoted(reason)}")
        if not object_at(task, "content").get("video_url"):
            raise BadReply(f"{name} succeeded without a content.video_url")
        return task

    def contents(self, payload: Json) -> list[str]:
        return [payload["content"]["video_url"]] if self.purpose == "video" else super().contents(payload)


class SeedanceProvider(OpenAIProvider):
    """Seedance, which generates video."""

    brand = "seedance"
    default_base_url = "https://ark.cn-beijing.volces.com/api/v3"
    _generation = _SeedanceGeneration
    _media_gen_urls: ClassVar[Mapping[str, str]] = {"video": "/contents/generations/tasks", **TEXT_PATHS}
