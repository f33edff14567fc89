"""Our caption in flight beside the peers', in turns, on the same pairs and threads."""

import statistics
import time
from collections import defaultdict
from functools import partial
from itertools import islice

import torch
import transformers
from footage import frames
from PIL import Image

from uav_change_caption.evaluation.timing import Profiler
from uav_change_caption.language.vocabulary import START
from uav_change_caption.pipeline import PairCaptioner
from uav_change_caption.sources import open_recording
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.models.base import Images, Sizes
from uav_change_caption.training.models.hdc_cl import HdcCl
from uav_change_caption.vision.masks import vote

PAIRS = 5
PAPER_WORDS, PAPER_VOCABULARY = 27, 1359  # of its UAV-SCC Simple captions
SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
PROMPT = "These are two frames from a drone. Say how the view moved and what changed."
MAX_TOKENS = 40  # about as long as our captions, and the paper's
SETTLE_S = 0.3  # PyTorch's threads spin for a while after their work


class Paper:
    """The `paper` preset in eager PyTorch, with random weights and no caches."""

    def __init__(self):
        self.recipe = load_recipe("paper")
        # ResNet-101, as far as the stage whose features the preset takes.
        config = transformers.ResNetConfig(depths=[3, 4, 23], hidden_sizes=[256, 512, 1024])
        self.backbone = transformers.ResNetModel(config).eval()
        rows, columns = self.recipe.encoder.tokens
        sizes = Sizes(rows * columns, config.hidden_sizes[-1], 0, PAPER_VOCABULARY)
        self.model = HdcCl(self.recipe, sizes).eval()

    def caption(self, before, after, words):
        tensors = map(self.recipe.encoder.preprocessing.tensor, (before, after))
        maps = self.backbone(torch.cat([*map(torch.from_numpy, tensors)])).last_hidden_state
        grids = maps.permute(0, 2, 3, 1)
        common = vote(*grids.numpy(), self.recipe.masks)
        images = (
            Images(grid.flatten(0, 1)[None], torch.from_numpy(mask).flatten()[None])
            for grid, mask in zip(grids, (common.before, common.after), strict=True)
        )
        memory, tokens = self.model(*images), torch.tensor([[START]])
        for _ in range(words):
            best = self.model.decoder(tokens, memory).logits[:, -1].argmax(-1, keepdim=True)
            tokens = torch.cat([tokens, best], dim=1)


class SmolVlm:
    """As it comes, but that each frame is one tile and not 13 or more, which is in its favour."""

    def __init__(self):
        self.processor = transformers.AutoProcessor.from_pretrained(
            SMOL_VLM, do_image_splitting=False
        )
        self.model = transformers.AutoModelForImageTextToText.from_pretrained(
            SMOL_VLM, dtype=torch.float32
        )
        self.said = []

    def caption(self, before, after):
        content = [{"type": "image"}, {"type": "image"}, {"type": "text", "text": PROMPT}]
        text = self.processor.apply_chat_template(
            [{"role": "user", "content": content}], add_generation_prompt=True
        )
        pictures = [Image.fromarray(before), Image.fromarray(after)]
        inputs = self.processor(text=text, images=pictures, return_tensors="pt")
        tokens = self.model.generate(**inputs, max_new_tokens=MAX_TOKENS, do_sample=False)
        self.said.append(tokens.shape[1] - inputs["input_ids"].shape[1])


@torch.inference_mode()
def rows(settings, args):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(settings.threads)
    paper, smol = Paper(), SmolVlm()
    cap = paper.recipe.model.max_words
    peers = {
        f"the paper's recipe, stopped at {PAPER_WORDS} words": partial(
            paper.caption, words=PAPER_WORDS
        ),
        f"the paper's recipe, at its cap of {cap} words": partial(paper.caption, words=cap),
        "SmolVLM-256M": smol.caption,
    }

    profiler, seconds = Profiler(PairCaptioner(settings)), defaultdict(list)
    pairs = profiler.run(open_recording(args.flight) if args.flight else frames())
    for number, pair in enumerate(islice(pairs, max(1, round(PAIRS * args.scale)))):
        pictures = pair.before.frame.image, pair.after.frame.image
        if number == 0:  # warm, as ours is
            paper.caption(*pictures, words=2)
            smol.caption(*pictures)
            smol.said.clear()
        for name, caption in peers.items():
            started = time.perf_counter()
            caption(*pictures)
            seconds[name].append(time.perf_counter() - started)
        time.sleep(SETTLE_S)

    ours = profiler.figures()["caption"]
    yield f"Our caption, on the peers' {ours.runs} pairs", f"{ours.median_ms:.0f} ms"
    for name, times in seconds.items():
        theirs_ms = 1000 * statistics.median(times)
        yield f"Speed over {name}", f"{theirs_ms / ours.median_ms:.1f}× ({theirs_ms:.0f} ms)"
    yield "Tokens in SmolVLM's answer", f"{statistics.median(smol.said):.0f}"
