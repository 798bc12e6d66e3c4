"""Runs an experiment in short steps, so that each can be shown and any can be the last."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeVar

from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.workers import Chunk, Experiment
from baccarat.session.lab.answers import LabAnswer, LabProgress
from baccarat.text.message import Message

Run = TypeVar("Run", bound=Experiment)
_FIRST_STEP_SECONDS, _STEP_SECONDS = 0.15, 0.6
_LOADING = LabProgress(
    None, Message("A first look, while the simulator starts. The first time can take a minute.")
)
# It outlives a question, so that changing a setting does not begin the compiling again.
_loader = ThreadPoolExecutor(1, "kernels")


def refined(
    make: Callable[[Seed], Run], seed: Seed, answer: Callable[[Run], LabAnswer]
) -> Iterator[LabAnswer | None]:
    """Give better and better answers, and None while there is nothing new.

    Until the kernels are ready, the plain engine plays the first of the same sessions.
    """
    plain = make(replace(seed, is_plain=True))
    if seed.is_plain:
        yield from _answers(plain, plain.chunks(), answer)
        return
    previews = (replace(x, progress=_LOADING) for x in _answers(plain, plain.chunks(), answer))
    if "numba" not in sys.modules:
        yield next(previews)
    loading = _loader.submit(_begun, partial(make, seed))
    try:
        while not wait([loading], _STEP_SECONDS).done:
            yield next(previews, None)
    finally:
        loading.cancel()
    yield from _answers(*loading.result(), answer)


def _begun(make: Callable[[], Run]) -> tuple[Run, Iterator[Chunk]]:
    experiment = make()
    experiment.add(next(chunks := experiment.chunks())())
    return experiment, chunks


def _answers(
    experiment: Run, chunks: Iterator[Chunk], answer: Callable[[Run], LabAnswer]
) -> Iterator[LabAnswer]:
    due = monotonic() + (0 if experiment.done else _FIRST_STEP_SECONDS)
    while (done := experiment.done) < experiment.total:
        if done and monotonic() >= due:
            total = experiment.total
            text = Message("{done} of {total}", done=done, total=experiment.counted(total))
            yield replace(answer(experiment), progress=LabProgress(done / total, text))
            due = monotonic() + _STEP_SECONDS
        experiment.add(next(chunks)())
    yield answer(experiment)
