from platewatch import Plate
from platewatch.evaluate.labels import LabelledPlate, Labels
from platewatch.evaluate.score import score_clip, score_still
from tests.scenes import passage


def test_stills():
    labels = [LabelledPlate(text=t, box=(x, 0, 50, 10)) for x, t in ((0, "ab-0 1"), (100, "CD22"))]
    found = [
        Plate(t, 0.9, (x, 0, 50, 10), None) for x, t in ((2, "ABO1"), (100, "CD23"), (300, "X1"))
    ]
    assert +score_still(labels, found, 0.8).counts == {
        "plates": 2, "exact": 1, "boxed": 2, "located": 2, "exact_located": 1,
        "extra": 1, "wrong": 1,
    }  # fmt: skip


def test_clips():
    passes = [
        {"text": text, "first_s": t, "last_s": t + 2, "sure": text != "MAYBE"}
        for text, t in (("AA11", 0), ("BB22", 10), ("MAYBE", 20), ("CC33", 30))
    ]
    said = [("AA11", 1), ("AA11", 2), ("BB23", 11), ("OTHER", 21), ("", 31), ("", 40)]
    events = [
        (t, passage(p, position_s=t).model_copy(update={"plate": p or None})) for p, t in said
    ]
    counts = {"passes": 3, "read": 1, "strict": 1, "repeated": 1, "unread": 1}
    assert +score_clip(Labels(file="", passes=passes, complete=False), events).counts == counts
    assert +score_clip(Labels(file="", passes=passes), events).counts == {
        **counts,
        "wrong": 1,
        "false": 1,
    }
