import json

import pytest
from captions import captions_in, make_caption, write_lines, write_log
from links import eventually
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from uav_change_caption.errors import InputError
from uav_change_caption.store import reader, recorder
from uav_change_caption.store.reader import Feed, open_captions
from uav_change_caption.store.recorder import LogSettings, Recorder
from uav_change_caption.store.rosbag import write_bag

FLIGHT = [make_caption(seq) for seq in (1, 2, 3)]


def test_a_log_json_lines_and_a_bag_read_alike(tmp_path):
    write_bag(FLIGHT, tmp_path / "bag")
    paths = [write_log(tmp_path / "a", FLIGHT), write_lines(tmp_path / "b", FLIGHT)]
    for path in (*paths, tmp_path / "bag", tmp_path / "bag" / "bag.db3"):
        assert captions_in(open_captions(path)) == FLIGHT


def test_typed_messages_are_read_from_a_bag_that_lost_its_end(tmp_path, caplog):
    kind = "uav_change_caption_interfaces/msg/Caption"
    store = get_typestore(Stores.ROS2_HUMBLE)
    store.register(get_types_from_msg("string text\nstring json", kind))
    with Writer(tmp_path / "bag", version=9, storage_plugin=StoragePlugin.MCAP) as bag:
        topic = bag.add_connection("/captioner/caption", kind, typestore=store)
        for caption in FLIGHT:
            message = store.types[kind]('{"schema" in the text', caption.to_json())
            bag.write(topic, caption.seq, store.serialize_cdr(message, kind))
    file = tmp_path / "bag" / "bag.mcap"
    data = file.read_bytes()
    file.write_bytes(data[: data.rindex(b"latency_ms")])
    assert captions_in(open_captions(file)) == FLIGHT[:2]
    assert "cut short" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_lines_saved_by_windows(tmp_path, encoding):
    text = "".join(f"{caption.to_json()}\r\n\r\n" for caption in FLIGHT)
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert captions_in(open_captions(tmp_path / "a")) == FLIGHT


def test_bad_lines_are_named_and_the_rest_is_read(tmp_path, caplog):
    later = json.dumps(json.loads(FLIGHT[1].to_json()) | {"new_field": 1})
    lines = [FLIGHT[0].to_json(), "[" * 9000, "x" * 2_000_000, later, '{"seq": 3, "te\0\0\0']
    (tmp_path / "a").write_text("\n".join(lines))
    assert captions_in(open_captions(tmp_path / "a")) == FLIGHT[:2]
    places = [record.getMessage().split("skipped ")[1][:6] for record in caplog.records]
    assert places == ["line 2", "line 3", "line 5"]


@pytest.mark.parametrize(
    ("content", "fault"),
    [(None, "no such file"), (b"", "holds no captions"), (b"a,b\n1,2\n", "line 1: not a caption")],
)
def test_a_file_without_captions_is_one_error(tmp_path, caplog, content, fault):
    if content is not None:
        (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=fault):
        open_captions(tmp_path / "a")
    assert not caplog.records


def test_following_waits_for_a_whole_line_and_survives_a_rewrite(tmp_path, caplog):
    path, line = tmp_path / "a", FLIGHT[0].to_json()
    path.write_text(line[:50])
    followed = Feed(path, follow=True)
    for text in (f"{line}\n", f"{FLIGHT[1].to_json()}\n{FLIGHT[2].to_json()}\n"):
        path.write_text(text)
        followed.poll()
    assert captions_in(followed.log) == FLIGHT
    assert not caplog.records


def test_a_quiet_captioner_is_told_from_a_dead_one(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "SILENT_AFTER_S", 0.3)
    monkeypatch.setattr(recorder, "PULSE_S", 0.05)
    followed = Feed(write_log(tmp_path / "log", FLIGHT), follow=True)

    def health():
        followed.poll()
        return followed.health()

    eventually(lambda: health() == "NO CAPTIONER")
    quiet = Recorder(LogSettings(log=str(tmp_path / "log")))
    eventually(lambda: health() == "ok")
    quiet.close()
    eventually(lambda: health() == "NO CAPTIONER")
