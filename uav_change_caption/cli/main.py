"""Parses the command line, and turns errors into one message and an exit code."""

import argparse
import logging
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from uav_change_caption.cli.output import ProgressAwareHandler
from uav_change_caption.errors import CaptionError

PROGRAM = "uav-caption"
# Each is a module beside this one, with add_arguments(parser) and run(args).
COMMANDS = {
    "demo": "caption a rendered flight",
    "pair": "say what changed between two pictures",
    "pairs": "caption each pair of pictures in a table",
    "replay": "caption a bag, a video or a folder of photos",
    "detect": "find the people, vehicles and boats in pictures",
    "locate": "say where on the ground a photo's pixels are",
    "prepare": "fetch and build all that flight needs",
    "doctor": "say what works on this machine, and how to mend the rest",
    "bench": "time each stage on this machine",
    "relay": "carry captions to the ground",
    "ground": "show captions on a live page",
    "report": "turn captions into an HTML report, a CSV to correct, map files or a bag",
    "score": "score captions against a corrected CSV or a benchmark's references",
    "train": "train a bundle from a recipe",
    "evaluate": "score a training run on pairs that it did not train on",
    "ablate": "train and score each row of a table, over several seeds",
    "export": "make a bundle from a training run",
}
# The install extra that a command needs.
EXTRAS = dict.fromkeys(("train", "evaluate", "ablate", "export"), "train")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    _log_to_stderr()
    try:
        args = _parser(arguments).parse_args(arguments)
        code = args.run(args) or 0
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        print(f"{PROGRAM}: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Or Python would complain again as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except ModuleNotFoundError as error:
        extra = EXTRAS.get(arguments[0], "cpu")
        return _fail(f"{error}. In the project's folder, run: pip install '.[{extra}]'")
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except CaptionError as error:
        return _fail(str(error))


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(PROGRAM, description="Says what changed in a drone's view.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        # No abbreviated flags: a later flag could make one that scripts rely on ambiguous.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in arguments[:1]:  # importing every command would be slow
            module = import_module(f"uav_change_caption.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _log_to_stderr() -> None:
    warnings.filterwarnings("ignore", module=r"PIL\.")  # we have our own limits and messages
    logger = logging.getLogger("uav_change_caption")
    if not any(isinstance(handler, ProgressAwareHandler) for handler in logger.handlers):
        logger.addHandler(ProgressAwareHandler())
    logger.setLevel(logging.INFO)


def _fail(message: str) -> int:
    print(f"{PROGRAM}: error: {message}", file=sys.stderr)
    return 1
