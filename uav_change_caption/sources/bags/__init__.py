"""ROS 1 and ROS 2 bags.

The usual readers need a bag's index and metadata.yaml, which a crash never writes. These walk
each storage file from its start instead, so a whole bag and a broken one take the same path.
"""
