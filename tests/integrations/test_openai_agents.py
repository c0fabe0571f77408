import asyncio

import pytest
from agents import Agent, OutputGuardrailTripwireTriggered, Runner, function_tool
from agents.testing import ScriptedModel, assistant_message, function_call
from order_desk import POLICY, QUESTION, RIGHT, WRONG, get_order

from surefoot import InputError
from surefoot.integrations.openai_agents import SurefootGuardrail


def desk(guardrail, answer, **options):
    model = ScriptedModel(
        [[function_call("get_order", {"id": "A-17"}, call_id="1")], [assistant_message(answer)]]
    )
    options = {"tools": [function_tool(get_order)], "hooks": guardrail.hooks} | options
    return Agent("desk", instructions=POLICY, model=model, output_guardrails=[guardrail], **options)


def test_runs_side_by_side_are_each_judged_on_their_own_tool_results(verifier):
    guardrail = SurefootGuardrail(verifier)

    async def main():
        runs = (Runner.run(desk(guardrail, answer), QUESTION) for answer in (f"{RIGHT} {POLICY}", WRONG))
        return await asyncio.gather(*runs, return_exceptions=True)

    right, wrong = asyncio.run(main())
    assert right.output_guardrail_results[0].output.output_info.grounded
    assert isinstance(wrong, OutputGuardrailTripwireTriggered)
    assert "DHL" in wrong.guardrail_result.output.output_info.claims[0].evidence[0].text


def test_a_streamed_run_trips_it_too(verifier):
    async def main():
        async for _ in Runner.run_streamed(
            desk(SurefootGuardrail(verifier), WRONG), QUESTION
        ).stream_events():
            pass

    with pytest.raises(OutputGuardrailTripwireTriggered):
        asyncio.run(main())


def test_an_agent_needs_the_hooks_only_if_it_has_tools(verifier):
    guardrail = SurefootGuardrail(verifier, sources=lambda run: run.context)
    with pytest.raises(InputError, match="hooks="):
        asyncio.run(Runner.run(desk(guardrail, RIGHT, hooks=None), QUESTION))
    model = ScriptedModel([[assistant_message(f"{POLICY} {RIGHT}")]])
    agent = Agent("desk", instructions=POLICY, model=model, output_guardrails=[guardrail])
    assert RIGHT in asyncio.run(Runner.run(agent, QUESTION, context=RIGHT)).final_output
