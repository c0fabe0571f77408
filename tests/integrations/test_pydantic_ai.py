import asyncio

import pytest
from order_desk import POLICY, QUESTION, RIGHT, WRONG, get_order
from pydantic import BaseModel
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart, UnexpectedModelBehavior
from pydantic_ai.models.function import FunctionModel

from surefoot.integrations.pydantic_ai import output_validator

LOOKUP = ToolCallPart("get_order", {"id": "A-17"})


def agent_of(validator, *replies, **options):
    parts = iter(TextPart(each) if isinstance(each, str) else each for each in replies)
    agent = Agent(FunctionModel(lambda *_: ModelResponse([next(parts)])), tools=[get_order], **options)
    agent.output_validator(validator)
    return agent


def run(agent, **options):
    return asyncio.run(agent.run(QUESTION, **options))


def test_failing_claims_go_back_to_the_model(verifier):
    result = run(agent_of(output_validator(verifier), LOOKUP, WRONG, RIGHT))
    assert result.output == RIGHT
    assert all(word in str(result.all_messages()[-2].parts) for word in (WRONG, "DHL"))


def test_feedback_is_no_evidence_so_insisting_uses_up_the_retries(verifier):
    with pytest.raises(UnexpectedModelBehavior, match="retries"):
        run(agent_of(output_validator(verifier), LOOKUP, WRONG, WRONG))


@pytest.mark.parametrize("option", ["instructions", "system_prompt"])
def test_instructions_and_looked_up_sources_are_evidence(verifier, option):
    validator = output_validator(verifier, sources=lambda context: context.deps)
    assert RIGHT in run(agent_of(validator, f"{POLICY} {RIGHT}", **{option: POLICY}), deps=RIGHT).output


def test_structured_output_is_checked(verifier):
    class Shipment(BaseModel):
        carrier: str

    outputs = [ToolCallPart("final_result", {"carrier": name}) for name in ("FedEx", "FedEx", "DHL")]
    agent = agent_of(output_validator(verifier), LOOKUP, *outputs, output_type=Shipment, retries=2)
    assert run(agent).output == Shipment(carrier="DHL")


def test_a_stream_is_judged_only_when_it_is_whole(verifier):
    async def pieces(*_):
        for piece in ("Returns are accepted for 3", "0 days."):
            yield piece

    async def main():
        agent = Agent(FunctionModel(stream_function=pieces), instructions=POLICY)
        agent.output_validator(output_validator(verifier))
        async with agent.run_stream("How long do I have?") as result:
            return [each async for each in result.stream_output(debounce_by=None)]

    assert asyncio.run(main())[-1] == POLICY
