import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def _ros_on_loopback(tmp_path_factory):
    """Keep the tests off the network, and out of any robot's domain on this machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
        if os.environ.get("ROS_DISTRO") == "humble":
            patch.setenv("ROS_LOCALHOST_ONLY", "1")
        patch.setenv("ROS_DOMAIN_ID", str(1 + os.getpid() % 100))
        patch.setenv("ROS_LOG_DIR", str(tmp_path_factory.mktemp("ros_log")))
        yield


@pytest.fixture
def ros(tmp_path):
    from ros_harness import Ros

    with Ros(tmp_path) as harness:
        yield harness


@pytest.fixture
def stub_model(ros, stub_bundle):
    """Captioners load the stub bundle, unless a test names another."""
    ros.captioner_parameters["model"] = str(stub_bundle)
