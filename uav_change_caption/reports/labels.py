"""A finding and its place as one line of text."""

from uav_change_caption.caption import Finding, Location
from uav_change_caption.ground.display import describe_finding, format_degrees, format_error


def format_location(location: Location) -> str:
    degrees = format_degrees(location.latitude, location.longitude)
    return f"{degrees} {format_error(location.error_m)}"


def format_finding(finding: Finding) -> str:
    """Return, say, "F7 red vehicle at 46.842600, -91.994410 ±7 m"."""
    place = f" at {format_location(finding.location)}" if finding.location else ""
    return f"F{finding.id} {describe_finding(finding)}{place}"
