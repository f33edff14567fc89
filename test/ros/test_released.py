"""The nodes keep the first release's topics, services and parameters."""

import json

from ros_harness import wait_for
from rcl_interfaces.srv import ListParameters
from released.surface import V1, node_interface

RELEASED = json.loads((V1 / "surface.json").read_text())["nodes"]


def test_nodes_keep_their_topics_services_and_parameters(ros, receiver):
    ros.start("captioner", model=str(V1 / "grounded"), backbone=str(V1 / "backbone"), log="")
    ros.start("player", speed=0.01)
    ros.start("relay", mavlink=receiver.address, log="")
    ros.start("ground", port=0, log="")
    clients = {n: ros.node.create_client(ListParameters, f"{n}/list_parameters") for n in RELEASED}
    for name, old in RELEASED.items():
        wait_for(clients[name].service_is_ready)
        wait_for(lambda name=name: not missing_from(ros, name))
        reply = clients[name].call_async(ListParameters.Request())
        wait_for(reply.done)
        assert set(old["parameters"]) <= set(reply.result().result.names), name


def missing_from(ros, name):
    if (name, ros.namespace) not in ros.node.get_node_names_and_namespaces():
        return [name]
    new = node_interface(ros, name)
    return [item for kind in new for item in RELEASED[name][kind].items() - new[kind].items()]
