"""The training loop: rounds of self-play and learning, with a checkpoint after each."""

import json
import math
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path
from typing import Never

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from durak.bots import weight_file
from durak.bots.anna2.inputs import INPUTS, SHARED, SUIT_INPUTS
from durak.bots.weight_file import Shape
from durak.engine.errors import InputError

from .beliefs import learn_beliefs
from .compiled import Array
from .curve import draw_curve
from .league import LINEUPS
from .model import Model, initial_weights
from .optimizer import Optimizer
from .selfplay import Actor, Samples

CHECKPOINT_FORMAT = 3
WIDTHS = {"classic": (96, 256, 64), "tables": (64, 192, 48)}
ACTORS = 2
ACTOR_SAMPLES = 49_152  # each actor's, between one copy of the weights and the next
BELIEF_POSITIONS, BELIEF_SAMPLES = 40_000, 500  # the games are looked at after so many samples
BATCH, SLICE = 6144, 512  # a slice of a batch stays in the processor's cache
WARM_UP = 128, 400  # steps that only measure the gradients, and steps until the full rate
LAST_RATE = 2e-5
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.012, 0.005
SMOOTHING = 0.015  # the weights that play, and are exported, average about the last 70 steps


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
        self.average, self.optimizer = self.weights.copy(), Optimizer(self.shape)
        self.curve: list[dict[str, float]] = []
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
            self.shape, self.earlier_games = Shape(*notes["shape"]), notes["earlier_games"]
            self.weights, self.average = saved["weights"], saved["average"]
            self.curve, self.optimizer = notes["curve"], Optimizer(self.shape)
            self.optimizer.state = {name: saved[name] for name in self.optimizer.state}

    def _save(self) -> None:
        notes = {"format": CHECKPOINT_FORMAT, "settings": asdict(self.settings)}
        about = {"shape": self.shape, "earlier_games": self.earlier_games, "curve": self.curve}
        text, partial = json.dumps(notes | about), self.folder / "partial.npz"
        state = self.optimizer.state
        np.savez(partial, notes=text, weights=self.weights, average=self.average, **state)
        partial.replace(self.folder / "checkpoint.npz")
        games = self.earlier_games + len(self.curve) * self.settings.round_games
        (self.folder / "weights.bin").write_bytes(export(self.shape, games, self.average))
        (self.folder / "curve.json").write_text(text)
        (self.folder / "curve.svg").write_text(draw_curve(self.curve))

    def _actor(self, samples: int) -> Actor:
        network = self.settings.network
        released = files(f"durak.bots.anna2.{network}").joinpath("weights.bin").read_bytes()
        return Actor(self.shape, _floats(released), samples, classic=network == "classic")

    def _learn(self, model: Model, buffer: list[Samples], seed: int, rate: float) -> list[float]:
        """From each sample once. Returns the errors."""
        rng, errors = np.random.default_rng(seed), []
        steps = max(1, sum(len(samples.targets) for samples in buffer) // BATCH) if buffer else 0
        orders = [np.array_split(rng.permutation(len(one.targets)), steps) for one in buffer]
        for step in range(steps):
            model.gradient[:] = 0
            for samples, order in zip(buffer, orders, strict=True):
                for picks in np.array_split(order[step], math.ceil(len(order[step]) / SLICE)):
                    errors.append(model.add_gradient(samples.rows[picks], samples.targets[picks]))
            warm_up = np.interp(self.optimizer.state["steps"], WARM_UP, (0, 1))
            self.optimizer.step(model.weights, model.gradient, rate * float(warm_up))
            self.average += SMOOTHING * (model.weights - self.average)
        return errors

    def _round(self, pool: ThreadPoolExecutor, bar: "tqdm[Never]") -> None:
        """Depends only on the checkpoint and the seed, so a resumed run matches an unbroken one.

        The actors play while the learner goes through their last games.
        """
        settings, number = self.settings, len(self.curve)
        rng = np.random.default_rng([settings.seed, number])
        size = min(ACTOR_SAMPLES, 20 * settings.round_games)
        actors = [self._actor(size) for _ in range(ACTORS)]
        model, buffer = Model(self.shape, self.weights, SLICE), list[Samples]()
        played, errors = 0, []
        while played < settings.round_games or buffer:
            left = max(0.0, 1 - (number * settings.round_games + played) / settings.games)
            temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left
            weights, seeds = self.average.copy(), rng.integers(2**31, size=ACTORS + 1).tolist()
            playing = [
                pool.submit(actor.play, weights, temperature, seed)
                for actor, seed in zip(actors, seeds[1:], strict=True)
                if played < settings.round_games
            ]
            errors += self._learn(
                model, buffer, seeds[0], LAST_RATE + (settings.rate - LAST_RATE) * left
            )
            buffer = [job.result() for job in playing]
            ended = sum(samples.games for samples in buffer)
            bar.update(min(ended, max(0, settings.round_games - played)))
            played += ended
        self.weights = model.weights
        # How often the learner was the durak, as a share of what chance gives.
        shares = zip(LINEUPS, np.sum([actor.batch.results for actor in actors], 0), strict=True)
        scores = {name: round(float(lost / fair), 3) for name, (fair, lost) in shares if fair}
        games = (number + 1) * settings.round_games
        self.curve.append({"games": games, "error": round(float(np.mean(errors)), 5), **scores})
        bar.set_postfix(scores)

    def run(self, rounds: int | None = None) -> None:
        """Trains to the end, or for so many more rounds."""
        self.folder.mkdir(parents=True, exist_ok=True)
        size = self.settings.round_games
        total, done = math.ceil(self.settings.games / size), len(self.curve)
        # The matrices are small enough that threads within one product only get in the way.
        with (
            threadpool_limits(1),
            ThreadPoolExecutor(ACTORS) as pool,
            tqdm(total=total * size, initial=done * size, unit="game") as bar,
        ):
            for _ in range(done, total)[:rounds]:
                self._round(pool, bar)
                self._save()
            if len(self.curve) >= total and self.settings.network == "classic":
                positions = min(BELIEF_POSITIONS, size)
                text = learn_beliefs(self._actor(BELIEF_SAMPLES), self.average, positions)
                (self.folder / "belief_factors.py").write_text(text)


def _floats(data: bytes) -> tuple[Shape, Array]:
    shape, _, values = weight_file.unpack(data)
    return shape, np.frombuffer(values, "<i2").astype(np.float32) / 2**weight_file.PRECISION


def _imported(data: bytes) -> tuple[Shape, int, Array]:
    try:
        shape, games, _ = weight_file.unpack(data)
    except (ValueError, zlib.error) as error:
        raise InputError("weights", f"cannot start from these weights: {error}") from None
    if shape[:2] != (SUIT_INPUTS, INPUTS - SHARED):
        raise InputError("weights", "cannot start from these weights: they are another version's")
    return shape, games, _floats(data)[1]


def export(shape: Shape, games: int, weights: Array) -> bytes:
    whole = np.clip(np.rint(weights * 2**weight_file.PRECISION), -32768, 32767)
    return weight_file.pack(shape, games, whole.astype(int).tolist())
