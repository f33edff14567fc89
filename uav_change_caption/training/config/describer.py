"""The parts of a recipe that turn phrases into a describer's examples."""

from re import Pattern, error
from typing import Any

from pydantic import PositiveInt, field_validator

from uav_change_caption.language.grammar import SubjectName
from uav_change_caption.validation import StrictModel

Rewording = tuple[tuple[Pattern[str], str], ...]
"""Regular expressions, each with what replaces it, applied in turn."""


class DescriberRecipe(StrictModel):
    reword: Rewording = ()
    unsure: tuple[SubjectName, ...] = ()  # in flight, these are left to the grammar
    hold_out: bool | tuple[str, ...] = True  # the scenes' `validation` places, none, or these
    steps: PositiveInt = 5000  # of the patch embedding
    rounds: PositiveInt = 4  # each cuts new windows from every view, and pairs them

    def held_out(self, validation: tuple[str, ...]) -> tuple[str, ...]:
        return validation if self.hold_out is True else self.hold_out or ()

    @field_validator("reword")
    @classmethod
    def _names_its_own_groups(cls, reword: Rewording) -> Rewording:
        for pattern, replacement in reword:
            try:
                pattern.sub(replacement, "")
            except (error, IndexError) as fault:
                raise ValueError(f"'{replacement}': {fault}") from fault
        return reword


_COLOUR = "(?:dark |pale )?(?:white|grey|black|brown|red|orange|yellow|green|blue|beige)"
# One wording for one thing, and no detail that a part of the region may lack.
_REWORDING = [
    [
        rf"^(an? )?.*?(\w+) with (?:an? )?(?:flat |rusty )?({_COLOUR})(?: \w+)? roofs?$",
        r"\1\3-roofed \2",
    ],
    [rf"\b({_COLOUR}) flat-roofed", r"\1-roofed"],
    [r" (?:with|covered|in|on|under) (?!white markings|solar panels).*", ""],
    [r"^(?:an? )?(?:\w+ )*(?:strip|patch|plot|row|belt|clump|cluster|grove)(?:e?s)? of ", ""],
    [r"\b(?:long|wide|narrow|tall|low|round|curved|curving|winding|straight) ", ""],
    [r"\b(?:distant|leafy|calm|murky|faint|lone|closely packed|densely packed) ", ""],
    [r"\bgrey (?=asphalt)", ""],
]
DESCRIBER: dict[str, Any] = {
    "encoder": {"tokens": [7, 10]},
    "describer": {"reword": _REWORDING},
    "model": {
        "width": 96,
        "feed_forward": 192,
        "feature_dropout": 0.0,  # the captions are exact, and the pairs many
        "max_words": 56,
    },
    "schedule": {"learning_rate": 2e-3, "warm_up_steps": 100},
}
