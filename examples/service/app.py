"""A service that streams answers, each claim only once the documents are found to support it.

    LLM_URL=http://127.0.0.1:8080/v1 uvicorn --app-dir examples/service app:app
    curl -N http://127.0.0.1:8000/ask --json '{"question": "How long are books lent for?"}'

A reply is JSON Lines: {"text": ...} for each piece, then {"verified": ..., ...} or {"error": ...}.
"""

import json
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import openai  # noqa: F401  # Loading it takes a second, which would otherwise stall the first request.
from fastapi import Body, FastAPI, HTTPException, Request
from fastapi.responses import StreamingResponse

import surefoot
from surefoot.agent import ModelBinding, ModelBindings

DOCUMENTS = os.environ.get("DOCUMENTS", Path(__file__).parents[1] / "library/sources")
BUSY = "The service is checking too many answers. Try again shortly."
FAILED = "The answer could not be completed."


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    llm = ModelBinding.llm(
        base_url=os.environ["LLM_URL"],
        model=os.environ.get("LLM_MODEL", "default"),
        api_key=os.environ.get("LLM_KEY", "none"),
        max_tokens=300,
    )
    # With one thread a check, each CPU works on another answer.
    verifier = surefoot.Verifier(threads=1, max_pending=int(os.environ.get("MAX_PENDING", "32")))
    with verifier, surefoot.FactStore() as facts:
        facts.add_files([DOCUMENTS])
        facts.warmup()
        verifier.warmup()
        async with surefoot.Agent(ModelBindings(llm=llm), verifier=verifier, facts=facts) as app.state.agent:
            yield


app = FastAPI(lifespan=lifespan)


@app.get("/health")
async def health() -> str:
    return "ok"


@app.post("/ask")
async def ask(
    request: Request, question: Annotated[str, Body(embed=True, max_length=2000)]
) -> StreamingResponse:
    # The status can be chosen only until the first piece has gone out.
    try:
        stream = request.app.state.agent.stream(question)
        first = await anext(stream, "")
    except surefoot.Overloaded:
        raise HTTPException(503, BUSY, {"Retry-After": "5"}) from None
    except surefoot.InputError as error:
        raise HTTPException(422, str(error)) from None
    except Exception:
        logging.exception(FAILED)
        raise HTTPException(502, FAILED) from None
    return StreamingResponse(lines(first, stream), media_type="application/x-ndjson")


async def lines(first: str, stream: surefoot.AgentStream) -> AsyncIterator[str]:
    def line(**fields: object) -> str:
        return json.dumps(fields) + "\n"

    async with stream:  # If the client goes away, this ends the model's stream and the checks.
        try:
            yield line(text=first)
            async for text in stream:
                yield line(text=text)
            result = stream.result
            yield line(verified=result.verified, stop_reason=result.stop_reason, repairs=result.repairs)
        except surefoot.Overloaded:
            yield line(error=BUSY)
        except Exception:
            logging.exception(FAILED)
            yield line(error=FAILED)
