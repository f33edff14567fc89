"""Puts measured motion into words."""

from uav_change_caption.caption import Motion
from uav_change_caption.language.grammar import listed

MIN_SHIFT = 0.08  # of the frame
MIN_TURN_DEG = 15
MIN_ZOOM = 1.2
LOST = "The two views share no ground."
MOTION_WORDS = (
    f"{LOST} The view held steady, moved left right up down and turned clockwise anticlockwise "
    "zoomed in out"
)
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def motion_sentence(
    motion: Motion | None, approach: float | None = None, travel: tuple[float, float] | None = None
) -> str:
    """`approach` is the foreground's zoom, given when the camera looks towards a horizon.

    `travel` is the same motion over the ground, in metres and as a bearing.
    """
    if motion is None:
        return LOST
    directions, turn, zoom = _parts(motion, approach)
    phrases = [f"moved {' and '.join(directions)}"] if directions else []
    if directions and travel and travel[0] >= 1:
        phrases[0] += f", {travel[0]:.0f} m {COMPASS[round(travel[1] / 45) % 8]}"
    phrases += [f"turned {turn}"] if turn else []
    phrases += [f"zoomed {zoom}"] if zoom else []
    if len(phrases) == 2 and (len(directions) > 1 or "," in phrases[0]):
        return f"The view {phrases[0]}, and {phrases[1]}."
    return f"The view {listed(phrases) or 'held steady'}."


def motion_word(motion: Motion | None, approach: float | None = None) -> str:
    """Return the one word that says most about the motion."""
    if motion is None:
        return "lost"
    directions, turn, zoom = _parts(motion, approach)
    return directions[0] if directions else "turn" if turn else "zoom" if zoom else "steady"


def _parts(motion: Motion, approach: float | None) -> tuple[list[str], str, str]:
    shifts = [
        (abs(motion.shift_x), "right" if motion.shift_x > 0 else "left"),
        (abs(motion.shift_y), "down" if motion.shift_y > 0 else "up"),
    ]
    shifts.sort(reverse=True)
    least = max(MIN_SHIFT, shifts[0][0] / 2)
    directions = [word for size, word in shifts if size >= least]
    turn = zoom = ""
    if abs(motion.rotation_deg) >= MIN_TURN_DEG:
        turn = "clockwise" if motion.rotation_deg > 0 else "anticlockwise"
    if max(motion.zoom, 1 / motion.zoom) >= MIN_ZOOM:
        zoom = "in" if motion.zoom > 1 else "out"
    if approach and max(approach, 1 / approach) >= MIN_ZOOM:
        sideways = [word for word in directions if word in ("left", "right")]
        return ["ahead" if approach > 1 else "back", *sideways], turn, ""
    return directions, turn, zoom
