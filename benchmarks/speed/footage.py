"""The rendered flight, as a 1080p camera at 30 Hz sees it."""

from dataclasses import replace

from uav_change_caption.sources.synthetic import rendered_flight

RATE_HZ = 30
SIZE = (1920, 1080)
SLOWED = 1.2  # which brings a keyframe about every 2 s


def frames(seconds=3600):
    for frame in rendered_flight(seconds / SLOWED, RATE_HZ * SLOWED, SIZE):
        yield replace(frame, stamp=frame.stamp * SLOWED)


def there_and_back(lap):
    """Return what can be played in a loop with no jump."""
    return lap + lap[-2:0:-1]
