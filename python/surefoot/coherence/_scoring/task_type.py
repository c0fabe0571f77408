"""What kind of request a prompt is."""

import re

_SPEAKER = re.compile(
    r"(?<!\S)(?:(?:user|human|customer|student|speaker|interviewe[er]|assistant|ai|bot|agent|system)[\s\d]*:"
    r"|\[(?:user|human|assistant|ai|system)\])"
)
_CUES = {
    "summarization": re.compile("summari[sz]e|summary|tldr|abstract"),
    "rag": re.compile(
        "based on the (?:context|following)|given the (?:document|passage)"
        "|retrieved|source document|reference text"
    ),
    "fact_check": re.compile("verify|fact-check|is it true|claim|support"),
    "qa": re.compile(r"\?|answer the question|based on the|according to"),
}


def task_type(prompt: str, answer: str) -> str:
    lower = prompt.lower()
    if len(_SPEAKER.findall(lower)) >= 2:
        return "dialogue"
    if len(prompt) > 1000 and 20 < len(answer) < 0.3 * len(prompt):
        return "summarization"
    return next((name for name, cue in _CUES.items() if cue.search(lower)), "default")
