import sys
from collections import Counter, defaultdict

import pytest
from paths import ROOT

sys.path.append(str(ROOT / "training"))

import twins
import written

KILN = {
    "sources": ["Pieces over <<45||30>> cm need the big kiln."],
    "q": "Mine is 38 cm.",
    "a": "Thanks. <<c:The small kiln will do.||u:It needs the big one.>>",
}


def rows_of(entry):
    return [row for world in twins.worlds(entry) for row in written.rows_of(world, "kiln")]


def test_each_answer_is_right_in_one_world_and_wrong_in_the_other():
    found = [(row["source"][0][12:14], row["response"], row["label"], row["spans"]) for row in rows_of(KILN)]
    assert found == [
        ("45", "Thanks. The small kiln will do.", "supported", []),
        ("45", "Thanks. It needs the big one.", "unsupported", [[8, 29, "unsupported"]]),
        ("30", "Thanks. It needs the big one.", "supported", []),
        ("30", "Thanks. The small kiln will do.", "contradicted", [[8, 31, "contradicted"]]),
    ]


def test_an_answer_that_is_right_in_both_worlds_is_never_called_wrong():
    rows = rows_of(KILN | {"a": "There is a big kiln<<s:.||c:, and yours needs it.>>"})
    assert [row["response"] for row in rows if row["label"] != "supported"] == [
        "There is a big kiln, and yours needs it."
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sources": ["Pieces over 45 cm need the big kiln."]}, "the two worlds are the same"),
        ({"sources": ["Pieces over <<45||30||20>> cm."]}, "exactly two sides"),
        ({"a": "<<Yes.||c:No.>>"}, "one choice"),
        ({"a": "<<c:Yes.||c:No.>> <<c:Small.||c:Big.>>"}, "one choice"),
    ],
)
def test_an_entry_that_would_give_wrong_labels_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        rows_of(KILN | change)


@pytest.mark.parametrize("path", sorted(ROOT.glob("training/twins/*-01.yaml")), ids=lambda path: path.stem)
def test_no_wording_gives_a_label_away(path):
    rows, labels = list(twins.rows(path)), defaultdict(Counter)
    for row in rows:
        labels[row["group"], row["response"]][row["label"] == "supported"] += 1
    assert len({row["id"] for row in rows}) == len(rows) > 100
    assert all(counts[True] == 1 >= counts[False] for counts in labels.values())
