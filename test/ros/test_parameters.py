import pytest
from ros_harness import rclpy
from rclpy.parameter import Parameter

from uav_change_caption.errors import SettingsError
from uav_change_caption.ros.parameters import Parameters
from uav_change_caption.settings import Settings
from uav_change_caption.validation import StrictModel


class Example(StrictModel):
    watch: tuple[str, ...] = ()
    levels: tuple[float, ...] = ()
    threshold: float = 0.5


@pytest.fixture
def node_with():
    context = rclpy.Context()
    context.init(args=[])

    def make(*rules):
        arguments = ["--ros-args", *(word for rule in rules for word in ("-p", rule))]
        return rclpy.create_node("example", context=context, cli_args=arguments)

    yield make
    context.shutdown()


def test_an_empty_default_list_takes_strings_or_numbers(node_with):
    node = node_with('watch:=["a", "b"]', "levels:=[1, 2]")
    assert Parameters(node, Example).values == Example(watch=("a", "b"), levels=(1.0, 2.0))


def test_an_empty_default_list_takes_strings_later(node_with):
    node = node_with()
    parameters = Parameters(node, Example, on_change=lambda old, new: None)
    assert node.set_parameters([Parameter("watch", value=["a", "b"])])[0].successful
    assert parameters.values.watch == ("a", "b")


def test_a_whole_number_is_a_float(node_with):
    node = node_with("threshold:=1", "use_sim_time:=true")
    Parameters(node, Example)
    assert repr(node.get_parameter("threshold").value) == "1.0"


def test_a_name_that_ros_took_for_a_number_gets_a_warning(node_with, caplog):
    assert Parameters(node_with("aircraft:=1.10"), Settings).values.aircraft == "1.1"
    assert "'aircraft' came as the number 1.1; quote it" in caplog.text


def test_a_name_too_long_for_the_log_is_refused_in_flight(node_with):
    node = node_with()
    parameters = Parameters(node, Settings, on_change=lambda old, new: None)
    assert "at most 200" in node.set_parameters([Parameter("aircraft", value="x" * 201)])[0].reason
    assert parameters.values.aircraft == "uav1"


def test_a_wrong_value_is_refused_by_name(node_with):
    with pytest.raises(SettingsError, match=r"'threshold'.*'high'"):
        Parameters(node_with("threshold:=high"), Example)


def test_a_change_is_refused_where_it_would_have_no_effect(node_with):
    node = node_with()
    parameters = Parameters(node, Example)
    result = node.set_parameters([Parameter("threshold", value=0.1)])[0]
    assert result.reason == "'threshold' is read only at the start"
    assert parameters.values.threshold == 0.5
