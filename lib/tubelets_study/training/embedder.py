"""Fit the appearance embedder with the triplet loss. The detector's backbone stays frozen."""

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from tubelets.vision.embedder import Embedder


def triplet_gap(embeddings: Tensor, triplets: Tensor) -> Tensor:
    """Squared distance to the positive less that to the negative: below zero where the triplet is right."""
    anchor, positive, negative = (embeddings.index_select(0, rows) for rows in triplets.T)
    return (anchor - positive).square().sum(1) - (anchor - negative).square().sum(1)


def train_embedder(
    pooled: Tensor,
    training: np.ndarray,
    validation: np.ndarray,
    detector: str,
    *,
    size: int,
    margin: float,
    epochs: int,
    batch_size: int,
    learning_rate: float,
    seed: int,
) -> tuple[Embedder, pd.DataFrame]:
    """Train on triplets of rows of `pooled`. Returns the model and its history; validation steers nothing."""
    torch.manual_seed(seed)
    # Standardised inputs train far better. The scaling is folded into the layer afterwards.
    seen = pooled[np.unique(training)]
    mean, spread = seen.mean(0), seen.std(0) + seen.std() * 0.1
    inputs = (pooled - mean) / spread
    embedder = Embedder(pooled.shape[1], size, detector)
    optimiser = torch.optim.Adam(embedder.parameters(), learning_rate)
    triplets, held_out = torch.tensor(training), torch.tensor(validation)
    batches = [batch for _ in range(epochs) for batch in triplets[torch.randperm(len(triplets))].split(batch_size)]
    history = []
    for done, batch in enumerate(batches):
        rows, local = batch.unique(return_inverse=True)
        loss = (triplet_gap(embedder(inputs[rows]), local) + margin).relu().mean()
        history.append({"epoch": epochs * done / len(batches), "loss": loss.item()})
        if len(held_out) and (done % max(len(batches) // 8, 1) == 0 or done == len(batches) - 1):
            with torch.no_grad():
                history[-1]["accuracy"] = 100 * (triplet_gap(embedder(inputs), held_out) < 0).double().mean().item()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    embedder.requires_grad_(False)
    embedder.layer.weight.div_(spread)
    embedder.layer.bias.sub_(embedder.layer.weight @ mean)
    return embedder, pd.DataFrame(history)


def nearest_neighbours(boxes: pd.DataFrame, embeddings: np.ndarray, query: int, count: int, apart: int) -> list[int]:
    """The boxes that look most like row `query`. Of each track, only those `apart` frames from it and each other."""
    chosen = [query]
    track, frame = boxes.groupby(["video", "track_id"]).ngroup(), boxes["frame"]
    for row in boxes.index[np.argsort(-embeddings[boxes.index] @ embeddings[query], kind="stable")]:
        if len(chosen) <= count and all(track[row] != track[k] or abs(frame[row] - frame[k]) >= apart for k in chosen):
            chosen.append(row)
    return chosen
