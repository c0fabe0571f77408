import asyncio

import pytest
from llama_index.core import SummaryIndex
from llama_index.core.evaluation import BatchEvalRunner
from llama_index.core.llms import CompletionResponse, MockLLM
from llama_index.core.schema import TextNode
from order_desk import POLICY, QUESTION, RIGHT, WRONG

from surefoot import InputError
from surefoot.integrations.llama_index import SurefootEvaluator


class Mistaken(MockLLM):
    def complete(self, prompt, formatted=False, **options):
        return CompletionResponse(text=WRONG)


def test_a_query_engines_response_is_judged_on_its_nodes(verifier):
    engine = SummaryIndex([TextNode(text=POLICY), TextNode(text=RIGHT)]).as_query_engine(llm=Mistaken())
    result = SurefootEvaluator(verifier).evaluate_response(QUESTION, engine.query(QUESTION))
    assert (result.passing, result.invalid_result, result.score < 0.5) == (False, False, True)
    assert all(text in result.feedback for text in (WRONG, RIGHT))


def test_in_a_batch(verifier):
    runner = BatchEvalRunner({"surefoot": SurefootEvaluator(verifier)})
    work = runner.aevaluate_response_strs([QUESTION] * 3, [RIGHT, WRONG, ""], [[RIGHT]] * 3)
    results = [(each.passing, each.invalid_result) for each in asyncio.run(work)["surefoot"]]
    assert results == [(True, False), (False, False), (False, True)]


def test_it_needs_contexts(verifier):
    with pytest.raises(InputError, match="contexts"):
        SurefootEvaluator(verifier).evaluate(QUESTION, RIGHT)
