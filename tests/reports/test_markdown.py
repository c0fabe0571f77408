import random
import re
from html import unescape

import pytest

from surefoot._reports.markdown import Highlight, render


def marked(source, *texts):
    starts = [source.index(text) for text in texts]
    spans = [Highlight(at, at + len(text), "«", "»", "!") for at, text in zip(starts, texts, strict=True)]
    return render(source, spans).replace("\n", "")


@pytest.mark.parametrize(
    ("source", "claim", "html"),
    [
        ("A **b** c. D.", "A **b** c.", "<p>«A »<strong>«b»</strong>« c.»! D.</p>"),
        ("1. 1 egg\r\n2. 2 figs", "2 figs", "<ol><li>1 egg</li><li>«2 figs»!</li></ol>"),
        ("# Use `a<b`", "Use `a<b`", "<h1>«Use »<code>«a&lt;b»!</code></h1>"),
        ("```js\njs = 1\n```", "js = 1", "<pre>«js = 1»!</pre>"),
        ("甲。乙。", "乙。", "<p>甲。«乙。»!</p>"),
        ("2 \\* 3 &amp; [x](y)", "[x](y)", "<p>2 * 3 &amp;amp; «[x](y)»!</p>"),
    ],
)
def test_a_range_is_marked_through_the_markup(source, claim, html):
    assert marked(source, claim) == html


def test_a_row_is_marked_cell_by_cell():
    html = marked("| a | b |\n|---|---|\n| a | b | extra |\n| b | a |", "| b | a |")
    assert "<tr><td>a</td><td>b</td></tr><tr><td>«b»</td><td>«a»!</td></tr>" in html


def test_no_text_becomes_a_tag_of_its_own_choosing():
    rng = random.Random(0)
    parts = [
        "<script>",
        "</pre>",
        '"',
        "![a](b)",
        "[a]: b",
        "<http://a>",
        "`",
        "```",
        "*",
        "| a ",
        "|--",
        "> ",
        "- ",
    ]
    parts += ["\n", "\n\n", "&lt;", "\0", "    ", "WORD"]
    allowed = {"p", "br", "em", "strong", "code", "pre", "ul", "li", "hr", "blockquote", "h2"}
    for _ in range(2000):
        source = "".join(rng.choices(parts, k=rng.randint(1, 14)))
        html = render(source, [Highlight(0, len(source), "«", "»")])
        assert set(re.findall(r"</?([^>]*)>", html)) <= allowed | {
            "table",
            "thead",
            "tbody",
            "tr",
            "th",
            "td",
        }
        assert "WORD" not in unescape(re.sub("«.*?»", "", html, flags=re.DOTALL)), source
