import asyncio
import json
import os

import httpx2
import pytest
from llm_server import LLMServer
from service import running_service

RIGHT = "Books are lent for three weeks. The library is closed on Sundays."
LLAMA = os.environ.get("SUREFOOT_TEST_LLAMA_URL", "").rstrip("/")


def answer(request):
    asked = request.body["messages"][-1]["content"]
    if asked.startswith("Fail"):
        return 400
    if asked.startswith("Crowd"):
        return f"{asked.split()[1]} books are lent for three weeks. {RIGHT}"
    return RIGHT if "did not pass" in asked else RIGHT.replace("Sundays", "Mondays")


def ask(url, *questions):
    async def main():
        async with httpx2.AsyncClient(timeout=300, trust_env=False) as client:
            return await asyncio.gather(
                *(client.post(f"{url}/ask", json={"question": each}) for each in questions)
            )

    return asyncio.run(main())


def test_the_example_service():
    with LLMServer(answer) as llm, running_service(LLM_URL=f"{llm.url}/v1", MAX_PENDING=0) as (url, _):
        (reply,) = ask(url, "How long are books lent for, and when is the library closed?")
        *pieces, last = map(json.loads, reply.text.splitlines())
        assert "".join(piece["text"] for piece in pieces) == RIGHT
        assert last == {"verified": True, "stop_reason": "answer", "repairs": 1}
        assert [each.status_code for each in ask(url, "Fail", "a\0b", "x" * 3000)] == [502, 422, 422]
        crowd = ask(url, *(f"Crowd {at}" for at in range(4 * os.cpu_count() + 8)))
        refused = [each for each in crowd if each.status_code == 503]
        assert refused
        assert all(
            "too many answers" in each.json()["detail"] and each.headers["Retry-After"] for each in refused
        )


@pytest.mark.skipif(not LLAMA, reason="SUREFOOT_TEST_LLAMA_URL is not set")
def test_the_example_service_on_llama_cpp():
    with running_service(LLM_URL=f"{LLAMA}/v1") as (url, _):
        (reply,) = ask(url, "How long are books lent for?")
    *pieces, last = map(json.loads, reply.text.splitlines())
    print(reply.text)
    assert "".join(piece["text"] for piece in pieces).strip()
    assert last["stop_reason"] in ("answer", "refused", "length")
