from captions import HOSTILE, jpeg, make_caption, write_log

from uav_change_caption.cli.main import main
from uav_change_caption.training.data.captioned_pairs import read_captioned_pairs
from uav_change_caption.training.data.examples import Text


def test_the_trainer_reads_the_csv_that_report_exports(tmp_path):
    flight = [make_caption(1), make_caption(2, text=f'A "road", é, came in. {HOSTILE}')]
    log, table = write_log(tmp_path / "log", flight), tmp_path / "Flüge 1.csv"
    assert main(["report", str(log), "--csv", str(table)]) == 0
    pairs = read_captioned_pairs(table)
    assert [pair.forward for pair in pairs] == [[Text(caption.text)] for caption in flight]
    assert pairs[0].after == pairs[1].before
    assert pairs[0].after.read_bytes() == jpeg()
