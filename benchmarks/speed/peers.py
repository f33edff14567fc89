"""What we are timed against. Their ONNX graphs are exported once, into the user's cache."""

from functools import cached_property

import onnx
import torch
import transformers
from PIL import Image

from uav_change_caption.files import replacing
from uav_change_caption.inference.bundle import user_cache
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig
from uav_change_caption.language.vocabulary import START
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.detector.teacher import detr_input, load_detr
from uav_change_caption.training.export.graphs import decoder_graphs
from uav_change_caption.training.models.base import Images, Sizes
from uav_change_caption.training.models.hdc_cl import HdcCl
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.vision.masks import vote

EXPORTS = user_cache() / "peers"
PAPER_WORDS, PAPER_VOCABULARY = 27, 1359  # of its UAV-SCC Simple captions
SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
PROMPT = "These are two frames from a drone. Say how the view moved and what changed."
MAX_TOKENS = 40  # about as long as our captions, and the paper's

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


class Paper:
    """The `paper` preset with random weights, stopped at the length of its average caption."""

    def __init__(self, threads):
        torch.manual_seed(0)
        torch.set_num_threads(threads)
        self.recipe, self.config = load_recipe("paper"), SessionConfig(CPU, threads, 0)
        # ResNet-101, as far as the stage whose features the preset takes.
        config = transformers.ResNetConfig(depths=[3, 4, 23], hidden_sizes=[256, 512, 1024])
        self.backbone = _Outputs(transformers.ResNetModel(config), "last_hidden_state").eval()
        rows, columns = self.recipe.encoder.tokens
        sizes = Sizes(rows * columns, config.hidden_sizes[-1], 0, PAPER_VOCABULARY)
        self.model = HdcCl(self.recipe, sizes).eval()

    @torch.inference_mode()
    def in_pytorch(self, before, after):
        """Eager, with no caches."""
        grids = self.backbone(self._tensor(before, after))[0].permute(0, 2, 3, 1)
        images = (
            Images(torch.from_numpy(tokens)[None], torch.from_numpy(mask)[None])
            for tokens, mask in zip(*self._tokens(grids.numpy()), strict=True)
        )
        memory, tokens = self.model(*images), torch.tensor([[START]])
        for _ in range(PAPER_WORDS):
            best = self.model.decoder(tokens, memory).logits[:, -1].argmax(-1, keepdim=True)
            tokens = torch.cat([tokens, best], dim=1)

    def in_onnx_runtime(self, before, after):
        """Exported as our own models are, so its decoder caches keys and values."""
        backbone, decoder = self._exported
        maps = backbone.run(image=self._tensor(before, after).numpy())["maps"]
        words = decoder.decode(decoder.compare(*self._tokens(maps.transpose(0, 2, 3, 1))))
        assert len(words) == PAPER_WORDS

    @cached_property
    def _exported(self):
        folder = EXPORTS / "paper"
        if not (folder / "backbone.onnx").exists():
            size = self.recipe.encoder.preprocessing
            pair = {"image": torch.zeros(2, 3, size.height, size.width)}
            graphs = decoder_graphs(self.model) | {"backbone": trace(self.backbone, pair, ["maps"])}
            for name, graph in graphs.items():
                _save(graph, folder / f"{name}.onnx")
        backbone = Session(folder / "backbone.onnx", self.config)
        return backbone, Decoder(folder, PAPER_WORDS, self.config)

    def _tensor(self, *pictures):
        tensors = map(self.recipe.encoder.preprocessing.tensor, pictures)
        return torch.cat([*map(torch.from_numpy, tensors)])

    def _tokens(self, grids):
        common = vote(*grids, self.recipe.masks)
        return grids.reshape(2, -1, grids.shape[-1]), [common.before.ravel(), common.after.ravel()]


class Detr:
    """DETR-R50 in ONNX Runtime. It is given its input ready, and its boxes are not read."""

    def __init__(self, image, threads):
        self.tensor, file = detr_input(image), EXPORTS / "detr.onnx"
        if not file.exists():
            example = {"image": torch.from_numpy(self.tensor)}
            model = _Outputs(load_detr(), "logits", "pred_boxes")
            _save(trace(model, example, ["logits", "boxes"]), file)
        self.session = Session(file, SessionConfig(CPU, threads, 0))

    def detect(self):
        self.session.run(image=self.tensor)


class SmolVlm:
    """As it comes, but that each frame is one tile and not 13 or more, which is in its favour."""

    def __init__(self):
        self.processor = transformers.AutoProcessor.from_pretrained(
            SMOL_VLM, do_image_splitting=False
        )
        self.model = transformers.AutoModelForImageTextToText.from_pretrained(
            SMOL_VLM, dtype=torch.float32
        )

    @torch.inference_mode()
    def caption(self, before, after):
        content = [{"type": "image"}, {"type": "image"}, {"type": "text", "text": PROMPT}]
        text = self.processor.apply_chat_template(
            [{"role": "user", "content": content}], add_generation_prompt=True
        )
        pictures = [Image.fromarray(before), Image.fromarray(after)]
        inputs = self.processor(text=text, images=pictures, return_tensors="pt")
        self.model.generate(**inputs, max_new_tokens=MAX_TOKENS, do_sample=False)


class _Outputs(torch.nn.Module):
    def __init__(self, model, *names):
        super().__init__()
        self.model, self.names = model, names

    def forward(self, image):
        outputs = self.model(image)
        return tuple(outputs[name] for name in self.names)


def _save(graph, file):
    with replacing(file) as partial:
        onnx.save(graph, partial, "protobuf")
