import json

import numpy as np
import pytest

from uav_change_caption import Caption, Claim, InputError, KeyframeInfo, Motion, Position


def any_caption(random):
    def maybe(value):
        return value if random.random() < 0.7 else None

    def number():
        return float(random.normal() * 10.0 ** random.integers(-3, 10))

    def text():
        return "".join(random.choice(list('a "\\\n<é图\u2028😀'), random.integers(12)))

    def claim():
        boxes = tuple(tuple(random.random(4).tolist()) for _ in range(random.integers(3)))
        return Claim(text(), text(), maybe(random.random()), maybe(3), boxes)

    return Caption(
        **{
            name: text()
            for name in ("aircraft", "camera", "run", "trigger", "status", "text", "brief")
        },
        seq=int(random.integers(1, 2**40)),
        before=KeyframeInfo(1, maybe(number()), maybe(text())),
        after=KeyframeInfo(2, maybe(number()), maybe(text())),
        motion=maybe(Motion(*(number() for _ in range(5)))),
        claims=tuple(claim() for _ in range(random.integers(4))),
        position=maybe(Position(maybe(number()), number(), number(), maybe("sea"))),
    )


def test_any_record_is_one_ascii_line_that_reads_back():
    random = np.random.default_rng(0)
    for caption in (any_caption(random) for _ in range(300)):
        line = caption.to_json()
        assert line.isascii()
        assert len(line.splitlines()) == 1
        assert Caption.from_json(line) == caption


def test_fields_and_values_of_a_later_release_do_not_stop_a_reader():
    record = json.loads(any_caption(np.random.default_rng(0)).to_json())
    record |= {"schema": 2, "weather": "fine", "status": "dazzled"}
    record["after"]["exposure"] = 0.01
    assert Caption.from_json(json.dumps(record)).status == "dazzled"


@pytest.mark.parametrize("line", ["", "[1]", '{"seq": 1}', "[" * 100_000, b"\xff"], ids=range(5))
def test_what_is_no_record_is_refused(line):
    with pytest.raises(InputError, match="not a caption record"):
        Caption.from_json(line)
