"""Fits the out-of-distribution detector, which tells when the head's scores mean nothing."""

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from uav_change_caption.training.data.view_groups import ViewGroup
from uav_change_caption.training.models.evidence import KINDS, EvidenceHead, OodDetector

FAMILIAR_SHARE = 0.99  # of the views of unseen places lie within the limit
MIN_LIMIT = 1.5  # times their median distance, for when there are few views
PENALTY = 0.03
MARGIN = 0.5  # log-odds; calling good frames unfamiliar would silence a flight


def fit_ood_detector(
    head: EvidenceHead, visits: list[ViewGroup], folds: dict[str, int], validation: tuple[str, ...]
) -> None:
    shots = [(visit, shot) for visit in visits for shot in visit.shots]
    gists = torch.stack(
        [head.global_feature(torch.from_numpy(np.array(s.patches()))) for _, s in shots]
    )
    strange = torch.tensor([bool(visit.unfamiliar) for visit, _ in shots])
    kinds = sorted({visit.unfamiliar for visit in visits})
    kind_of = torch.tensor([kinds.index(visit.unfamiliar) % KINDS for visit, _ in shots])
    fold_of = torch.tensor([folds.get(visit.place, -1) for visit, _ in shots])
    kept = torch.tensor([visit.place not in validation for visit, _ in shots])

    model, unseen = head.familiarity, []
    for fold in fold_of[~strange].unique():
        _fit_cloud(model, gists[~strange & (fold_of != fold)])
        unseen.append(model.distance(gists[~strange & (fold_of == fold)]))
    distances = torch.cat(unseen)
    limit = max(distances.quantile(FAMILIAR_SHARE), MIN_LIMIT * distances.median())

    for model, used in (
        (head.familiarity, torch.ones_like(kept)),
        (head.held_out_familiarity, kept),
    ):
        model.limit.fill_(limit)
        _fit_cloud(model, gists[used & ~strange])
        # One boundary for all kinds would cut through the familiar views that lie between them.
        for kind in kind_of[used & strange].unique():
            its_gists = gists[used & strange & (kind_of == kind)]
            weight, bias = _boundary(gists[used & ~strange], its_gists)
            model.boundaries.weight.data[kind], model.boundaries.bias.data[kind] = weight, bias


def _fit_cloud(model: OodDetector, gists: Tensor) -> None:
    """A Gaussian with a few main axes, and one spread for all the rest."""
    model.centre.copy_(gists.mean(0))
    _, spreads, axes = torch.linalg.svd((gists - model.centre) / len(gists) ** 0.5, False)
    count = min(len(model.axes), len(gists) // 4)
    rest = (spreads[count:].square().sum() / gists.shape[1]).sqrt() + 1e-6
    model.axes.zero_()
    model.axes[:count] = axes[:count] * (1 - rest / spreads[:count, None].clamp(min=rest)).sqrt()
    model.rest.fill_(rest)


def _boundary(known: Tensor, strange: Tensor) -> tuple[Tensor, Tensor]:
    """Logistic regression, with both sides weighing the same. Return its weights and bias."""
    features = torch.cat([known, strange]).double().numpy()
    is_strange = np.arange(len(features)) >= len(known)
    model = LogisticRegression(
        C=1 / (PENALTY * len(features)), class_weight="balanced", max_iter=500
    )
    model.fit(features, is_strange)
    return torch.tensor(model.coef_[0]), torch.tensor(model.intercept_[0] - MARGIN)
