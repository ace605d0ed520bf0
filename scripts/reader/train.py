"""Trains the plan reader on generated drawings alone, and writes its weights."""

import argparse
import multiprocessing
from pathlib import Path

import cv2
import numpy as np
import torch
from canvas import Label
from chance import Chance
from examples import Example, Kind, make_example
from network import KINDS, PlanNetwork
from torch import Tensor
from torch.nn import functional

# Walls and doorways are thin, and decide whether a room can be reached.
CLASS_WEIGHTS = torch.tensor([0.6, 1.0, 2.4, 3.0, 1.1, 1.3])
# (side, count): small crops vary most; large ones teach what lies outside a building.
BATCH_SHAPES = ((128, 14), (160, 9), (160, 9), (192, 6), (256, 4))


def crop(chance: Chance, example: Example, side: int) -> tuple[Tensor, Tensor]:
    half = side // 2
    short = [(0, max(0, half - size)) for size in example.labels.shape]
    picture, labels = example.picture, example.labels
    if any(missing for _, missing in short):
        picture = np.pad(picture, [(0, 2 * missing) for _, missing in short] + [(0, 0)], "edge")
        labels = np.pad(labels, short, constant_values=Label.UNKNOWN)
    for _ in range(3):  # most blank crops are tried again
        y, x = (chance.randint(0, size - half) for size in labels.shape)
        if labels[y : y + half, x : x + half].any():
            break
    pixels = torch.from_numpy(picture[2 * y : 2 * y + side, 2 * x : 2 * x + side]).float() / 255
    answers = torch.from_numpy(labels[y : y + half, x : x + half]).long()
    if chance.odds(0.5):
        pixels, answers = pixels.transpose(0, 1), answers.transpose(0, 1)
    flips = [axis for axis in (0, 1) if chance.odds(0.5)]
    pixels, answers = pixels.flip(flips), answers.flip(flips)
    brightness = pixels[..., 0]
    if example.kind in (Kind.MAZE, Kind.GAME) and chance.odds(0.2):
        brightness = 1 - brightness
    darkness = 1 - brightness ** chance.spread(0.7, 1.5)
    if chance.odds(0.5):  # as the reader does: the paper becomes white
        darkness = darkness - darkness[::4, ::4].quantile(0.04)
        darkness = darkness / darkness.max().clamp(min=0.5)
    pixels[..., 0] = (darkness * chance.uniform(0.75, 1.3)).clamp(0, 1)
    pixels[..., 1] *= chance.choice((0, 0.7, 1, 1, 1, 1.2))
    return pixels, answers


def batch_loss(chance: Chance, network: PlanNetwork, examples: list[Example]) -> Tensor:
    side, count = chance.choice(BATCH_SHAPES)
    chosen = chance.sample(examples, count)
    crops = [crop(chance, example, side) for example in chosen]
    pictures, answers = (torch.stack(part) for part in zip(*crops, strict=True))
    classes, summary = network(pictures.permute(0, 3, 1, 2))
    by_class = functional.cross_entropy(
        classes, answers, CLASS_WEIGHTS, ignore_index=Label.UNKNOWN, reduction="sum"
    )
    kinds = torch.tensor([example.kind for example in chosen])
    zooms = torch.tensor([example.zoom for example in chosen])
    is_plan = kinds == Kind.PLAN
    # The blank paper round a plan says nothing of its scale.
    telling = ((answers[:, 4::8, 4::8] != Label.OUTSIDE) | ~is_plan[:, None, None]).float()
    cells = kinds[:, None, None].expand(telling.shape)
    by_kind = functional.cross_entropy(summary[:, :KINDS], cells, reduction="none")
    zoom = (summary[:, KINDS] * telling).sum((1, 2)) / telling.sum((1, 2)).clamp(min=1)
    by_zoom = (zoom - zooms).abs() * is_plan * telling.mean((1, 2))
    loss: Tensor = (
        by_class / answers.numel()
        + 0.1 * (by_kind * (telling + 0.1)).mean()
        + 0.15 * by_zoom.mean()
    )
    return loss


def train(examples: list[Example], steps: int, seed: int, output: Path) -> None:
    torch.manual_seed(seed)
    chance = Chance(seed)
    network = PlanNetwork().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, steps, pct_start=0.04, anneal_strategy="linear", cycle_momentum=False
    )
    total = 0.0
    for step in range(1, steps + 1):
        loss = batch_loss(chance, network, examples)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 1000 == 0 or step == steps:
            print(f"step {step} of {steps}: loss {total / 1000:.3f}", flush=True)
            network.save(output)
            total = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--drawings", type=int, default=8000)
    parser.add_argument("--steps", type=int, default=56000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2, help="another number rounds differently")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    first = options.seed * 1_000_000
    with multiprocessing.Pool(initializer=cv2.setNumThreads, initargs=(0,)) as pool:
        examples = pool.map(make_example, range(first, first + options.drawings), 50)
    train(examples, options.steps, options.seed, options.output)


if __name__ == "__main__":
    main()
