"""Prints how long the first and the next `mlgrade.check` take in a real kernel."""

import subprocess
import time

from jupyter_client.manager import start_new_kernel

CELL = "import mlgrade\ndef mae(y_true, y_pred): return {}\nmlgrade.check(mae)"

manager, client = start_new_kernel(stderr=subprocess.DEVNULL)
for constant in (0, 1):
    start = time.perf_counter()
    reply = client.execute_interactive(CELL.format(constant), output_hook=lambda _: None)
    assert reply["content"]["status"] == "ok"
    print(time.perf_counter() - start)
client.stop_channels()
manager.shutdown_kernel()
