"""For judges that work side by side: how many fit, and the workers that each keeps."""

import os
import threading
from multiprocessing import util

from mlgrade.sandbox.host.pool import Confinement, Workers

_thread = threading.local()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def own_workers(confinement: Confinement = "if possible") -> Workers:
    """Return this thread's workers, which stay warm until the process ends."""
    pools: dict[Confinement, Workers] = vars(_thread)  # type: ignore[assignment]
    if confinement not in pools:
        pools[confinement] = Workers(confinement)
        util.Finalize(None, pools[confinement].close, exitpriority=0)  # a pool runs no atexit
    return pools[confinement]
