"""What the benchmarks share."""

from multiprocessing import get_context
from statistics import fmean, median, stdev

from tqdm import tqdm


def with_interval(values, digits=1):
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def spread(milliseconds):
    times = sorted(milliseconds)
    tail = f"99th percentile {times[len(times) * 99 // 100]:.0f}, longest {times[-1]:.0f}"
    return f"mean {fmean(times):.1f} ms, median {median(times):.0f}, {tail} ({len(times)} timed)"


def on_all_cores(work, jobs):
    with get_context("spawn").Pool() as pool:
        return list(tqdm(pool.imap(work, jobs), total=len(jobs), disable=None, leave=False))
