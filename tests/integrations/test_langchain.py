import asyncio

import pytest
from langchain.agents import create_agent
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from order_desk import POLICY, QUESTION, RIGHT, WRONG, get_order

from surefoot.integrations.langchain import SurefootMiddleware


def lookup():
    return AIMessage("", tool_calls=[{"id": "1", "name": "get_order", "args": {"id": "A-17"}}])


class Model(GenericFakeChatModel):
    shown: list

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *arguments, **options):
        self.shown.append(messages)
        return super()._generate(messages, *arguments, **options)


def agent_of(middleware, *replies, **options):
    model = Model(messages=iter(replies), shown=[])
    return create_agent(model, [get_order], middleware=[middleware], **options), model


@pytest.mark.parametrize("is_async", [False, True])
def test_a_wrong_answer_is_mended_and_its_draft_is_not_kept(verifier, is_async):
    agent, model = agent_of(SurefootMiddleware(verifier), lookup(), WRONG, RIGHT)
    asked = {"messages": [QUESTION]}
    messages = (asyncio.run(agent.ainvoke(asked)) if is_async else agent.invoke(asked))["messages"]
    assert [each.type for each in messages] == ["human", "ai", "tool", "ai"]
    assert (messages[-1].text, messages[-1].response_metadata["surefoot"]["grounded"]) == (RIGHT, True)
    assert all(word in model.shown[-1][-1].text for word in (WRONG, "DHL"))


def test_feedback_is_no_evidence_so_insisting_ends_in_the_refusal(verifier):
    agent, model = agent_of(
        SurefootMiddleware(verifier, max_repairs=1, refusal="No."), lookup(), WRONG, WRONG
    )
    assert (agent.invoke({"messages": [QUESTION]})["messages"][-1].text, len(model.shown)) == ("No.", 3)


def test_the_system_prompt_and_looked_up_sources_are_evidence(verifier):
    middleware = SurefootMiddleware(verifier, sources=lambda request: request.runtime.context["notes"])
    agent, _ = agent_of(middleware, f"{POLICY} {RIGHT}", system_prompt=POLICY)
    assert RIGHT in agent.invoke({"messages": [QUESTION]}, context={"notes": RIGHT})["messages"][-1].text


def test_the_arguments_of_a_failed_call_are_no_evidence(verifier):
    call = AIMessage("", tool_calls=[{"id": "1", "name": "ship", "args": {"order": "A-17", "with": "FedEx"}}])
    agent, _ = agent_of(SurefootMiddleware(verifier, max_repairs=0), WRONG)
    messages = agent.invoke(
        {"messages": [QUESTION, call, ToolMessage("Busy", tool_call_id="1", status="error")]}
    )
    (claim,) = messages["messages"][-1].response_metadata["surefoot"]["claims"]
    assert not any("FedEx" in each["text"] for each in claim["evidence"])


def test_it_works_as_a_node_of_a_graph_with_a_checkpointer(verifier):
    agent, _ = agent_of(SurefootMiddleware(verifier), lookup(), RIGHT, WRONG, RIGHT)
    graph = StateGraph(MessagesState).add_node("desk", agent).add_edge(START, "desk").compile(InMemorySaver())
    for _ in range(2):
        state = graph.invoke({"messages": [QUESTION]}, {"configurable": {"thread_id": "1"}})
    assert [each.text for each in state["messages"] if each.type == "ai"] == ["", RIGHT, RIGHT]
