"""Train a bundle's change network and calibrate its comparison of visits, in place."""

import argparse
import logging
import sys
from pathlib import Path

from uav_change_caption.errors import CaptionError
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.revisits.recipe import RevisitRecipe
from uav_change_caption.training.revisits.train import calibrate_rules, train_network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="its folder")
    parser.add_argument("recipe", type=Path, help="such as revisits.yaml")
    parser.add_argument("data", type=Path, help="the folder of the recipe's pictures")
    parser.add_argument(
        "--calibrate-only", action="store_true", help="enough after new evidence or a new detector"
    )
    arguments = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("uav_change_caption").setLevel(logging.INFO)
    try:
        recipe = RevisitRecipe.read(arguments.recipe)
        reader = SceneReader(recipe, arguments.recipe.parent, arguments.data)
        if not arguments.calibrate_only:
            train_network(arguments.bundle, recipe, reader)
        calibrate_rules(arguments.bundle, recipe, reader)
    except CaptionError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
