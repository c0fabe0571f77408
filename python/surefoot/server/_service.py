"""What the routes share: the verifier, the store, and the way from a request to its evidence."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Request

from surefoot import _native
from surefoot._common.threads import in_thread
from surefoot.facts import FactStore, Scope
from surefoot.server._access import TENANT_HEADER, Caller
from surefoot.server._lane import Lane, NewBuffer, worst
from surefoot.server._metrics import Metrics
from surefoot.server._settings import Settings
from surefoot.verify import Verifier, _request
from surefoot.verify._chat import USER_TITLE
from surefoot.verify._editing import marked
from surefoot.verify._report import Verdict
from surefoot.verify._stream_buffer import Policy

VERDICT_HEADER = "x-surefoot-verdict"


@dataclass(frozen=True)
class Service:
    verifier: Verifier
    store: FactStore | None
    settings: Settings
    metrics: Metrics = field(default_factory=Metrics)

    def tenant(self, request: Request, asked: str | None = None) -> str:
        caller: Caller = request.state.caller
        if asked is None and TENANT_HEADER in request.headers:
            asked = request.headers[TENANT_HEADER].encode("latin-1").decode(errors="replace")
        return caller.tenant(asked, self.settings.tenant)

    def facts(self, tenant: str) -> Scope | None:
        return None if self.store is None else self.store.scope(tenant)

    async def buffers(self, tenant: str, messages: Any, system: object = None) -> NewBuffer | None:
        """What checks the replies to a chat. None if there is nothing to check them against."""
        prepare = partial(self._buffers, tenant, messages, system)
        return prepare() if self.store is None else await in_thread(prepare)

    def _buffers(self, tenant: str, messages: Any, system: object) -> NewBuffer | None:
        settings, facts = self.settings, self.facts(tenant)
        asked = _request.chat_request(
            messages, facts, system=system, trust_user=settings.trust_user, has_reply=False
        )
        if asked.sources.is_blank() or (_only_asks(asked) and (facts is None or facts._is_empty())):
            return None
        policy = Policy(settings.halt_on, settings.on_failure, marked, _request.MAX_ANSWER_CHARS)
        return self.verifier._buffers(asked, policy, settings.timeout)

    def conclude(self, route: str, lanes: Iterable[Lane[Any]]) -> Verdict:
        """Counts the answers of one reply, and gives the verdict on them all. Tool calls are not answers."""
        verdicts = set()
        for lane in (each for each in lanes if each.has_text):
            verdicts.add(verdict := lane.verdict())
            self.metrics.verdicts.labels(route, verdict).inc()
            self.metrics.halts.labels(route).inc(lane.is_halted)
        return worst(verdicts)


def _only_asks(asked: _request.Request) -> bool:
    """Whether the chat has nothing but turns of one sentence from its user, such as "Name a river."."""
    return all(
        text.title == USER_TITLE and len(_native.split_sentences(text.readable)) < 2
        for text in asked.sources.texts
    )


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
