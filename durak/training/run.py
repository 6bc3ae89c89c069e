"""The training loop: rounds of self-play and learning, with a checkpoint after each."""

import json
import math
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Never

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from durak.bots import weight_file
from durak.bots.anna2.features import INPUTS, SHARED, SUIT_INPUTS
from durak.bots.weight_file import Shape
from durak.engine.errors import InputError

from . import selfplay
from .compiled import Array
from .curve import draw_curve
from .league import FIELDS
from .model import Model, initial_weights

CHECKPOINT_FORMAT = 2
WIDTHS = {"classic": (96, 256, 64), "tables": (64, 192, 48)}
GAMES_AT_ONCE = 96
BATCH = 768
BUFFER = 150_000
PAST_VERSIONS = 12
LAST_RATE = 3e-5
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.012, 0.004
SMOOTHING = 0.001  # the exported weights average about the last thousand steps


@dataclass(frozen=True)
class Settings:
    seed: int
    games: int
    round_games: int
    network: str = "classic"
    rate: float = 1.2e-3  # at first; it falls evenly to LAST_RATE


class Trainer:
    def __init__(self, folder: Path, settings: Settings, start: bytes | None = None) -> None:
        """`start` is a file of weights to go on from, where the folder has no checkpoint."""
        self.folder, self.settings = folder, settings
        self.shape = Shape(SUIT_INPUTS, INPUTS - SHARED, *WIDTHS[settings.network])
        self.weights = initial_weights(self.shape, np.random.default_rng(settings.seed))
        self.earlier_games = 0
        if start:
            self.shape, self.earlier_games, self.weights = _imported(start)
        self.moments = np.zeros(
            (3, self.shape.weights), np.float32
        )  # Adam's two, and the running average
        self.moments[2] = self.weights
        self.past = self.weights[None].copy()
        self.curve: list[dict[str, float]] = []
        self.steps = 0
        if (folder / "checkpoint.npz").exists():
            self._resume()

    def _resume(self) -> None:
        with np.load(self.folder / "checkpoint.npz") as saved:
            notes = json.loads(str(saved["notes"]))
            # Only the length of a run may change on the way.
            earlier = {**notes["settings"], "games": self.settings.games}
            if (notes["format"], earlier) != (CHECKPOINT_FORMAT, asdict(self.settings)):
                message = f"{self.folder} holds a run with other settings: {notes['settings']}"
                raise InputError("settings", message)
            self.weights, self.moments = saved["weights"], saved["moments"]
            self.past, self.curve, self.steps = saved["past"], notes["curve"], notes["steps"]
            self.shape, self.earlier_games = Shape(*notes["shape"]), notes["earlier_games"]

    def _save(self) -> None:
        notes = {"format": CHECKPOINT_FORMAT, "settings": asdict(self.settings)}
        text = json.dumps(
            {
                **notes,
                "shape": self.shape,
                "earlier_games": self.earlier_games,
                "steps": self.steps,
                "curve": self.curve,
            }
        )
        partial = self.folder / "partial.npz"
        np.savez(partial, notes=text, weights=self.weights, moments=self.moments, past=self.past)
        partial.replace(self.folder / "checkpoint.npz")
        games = self.earlier_games + len(self.curve) * self.settings.round_games
        (self.folder / "weights.bin").write_bytes(export(self.shape, games, self.moments[2]))
        (self.folder / "curve.json").write_text(text)
        (self.folder / "curve.svg").write_text(draw_curve(self.curve))

    def _round(self, bar: "tqdm[Never]") -> None:
        """Depends only on the checkpoint and the seed, so a resumed run matches an unbroken one."""
        settings, number = self.settings, len(self.curve)
        rng = np.random.default_rng([settings.seed, number])
        batch = selfplay.new_batch(GAMES_AT_ONCE, BUFFER, classic=settings.network == "classic")
        selfplay.seed_and_deal(batch, int(rng.integers(2**31)))
        capacity = max(BATCH, batch.rows.shape[1])
        learner = Model(self.shape, self.weights, capacity)
        past = Model(self.shape, rng.choice(self.past), capacity)
        played, learnt, errors = 0, 0, [0.0]
        while played < settings.round_games:
            left = max(0.0, 1 - (number * settings.round_games + played) / settings.games)
            temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left
            ended = selfplay.step(batch, learner, past, temperature)
            played += ended
            bar.update(ended)
            stored = int(batch.sample_count[0])
            # Waiting for a stock keeps a round's first games from being learnt by heart.
            while stored >= min(BUFFER // 2, settings.round_games) and learnt + BATCH <= stored:
                picks = rng.integers(min(stored, BUFFER), size=BATCH)
                learnt, self.steps = learnt + BATCH, self.steps + 1
                rate = (LAST_RATE + (settings.rate - LAST_RATE) * left) * min(1, self.steps / 500)
                sample = batch.samples[picks], batch.targets[picks]
                errors.append(learner.learn(*sample, self.moments, rate, SMOOTHING))
        self.weights = learner.weights
        # How often the learner was the durak, as a share of what chance gives.
        shares = zip(FIELDS, batch.results, strict=True)
        scores = {name: round(float(lost / fair), 3) for name, (fair, lost) in shares if fair}
        games = (number + 1) * settings.round_games
        self.curve.append({"games": games, "error": round(float(np.mean(errors)), 5), **scores})
        self.past = np.vstack([self.past, self.moments[2]])[-PAST_VERSIONS:]
        bar.set_postfix(scores)

    def run(self, rounds: int | None = None) -> None:
        """Trains to the end, or for so many more rounds."""
        self.folder.mkdir(parents=True, exist_ok=True)
        size = self.settings.round_games
        total, done = math.ceil(self.settings.games / size), len(self.curve)
        # The matrices are small enough that more threads only get in each other's way.
        with (
            threadpool_limits(1),
            tqdm(total=total * size, initial=done * size, unit="game") as bar,
        ):
            for _ in range(done, total)[:rounds]:
                self._round(bar)
                self._save()


def _imported(data: bytes) -> tuple[Shape, int, Array]:
    try:
        shape, games, values = weight_file.unpack(data)
    except (ValueError, zlib.error) as error:
        raise InputError("weights", f"cannot start from these weights: {error}") from None
    if shape[:2] != (SUIT_INPUTS, INPUTS - SHARED):
        raise InputError("weights", "cannot start from these weights: they are another version's")
    return shape, games, np.frombuffer(values, "<i2").astype(np.float32) / 2**weight_file.PRECISION


def export(shape: Shape, games: int, weights: Array) -> bytes:
    whole = np.clip(np.rint(weights * 2**weight_file.PRECISION), -32768, 32767)
    return weight_file.pack(shape, games, whole.astype(int).tolist())
