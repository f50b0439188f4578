"""Real Jupyter kernels, for the tests of notebooks."""

import json
import os
import sys
from contextlib import contextmanager
from textwrap import dedent

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager


@contextmanager
def started_kernel(folder, python=sys.executable, env=os.environ):
    """Give a function that runs cells, and returns the outputs of the last."""
    (spec := folder / ".ipython" / "kernels" / "test").mkdir(parents=True)
    argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (spec / "kernel.json").write_text(json.dumps({"argv": argv}), "utf-8")
    specs = KernelSpecManager(kernel_dirs=[str(spec.parent)])
    manager = KernelManager(kernel_name="test", kernel_spec_manager=specs)
    manager.start_kernel(cwd=folder, env={**env, "IPYTHONDIR": str(folder / ".ipython")})
    client = manager.client()

    def run(*sources):
        for source in sources:
            seen = []
            client.execute_interactive(
                dedent(source), output_hook=seen.append, stop_on_error=False, timeout=600
            )
        return [m["content"] for m in seen if m["msg_type"] not in ("status", "execute_input")]

    try:
        client.start_channels()
        client.wait_for_ready(120)
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def text_of(outputs):
    (output,) = outputs
    return output["data"]["text/plain"] if "data" in output else "".join(output["traceback"])


def code_cells(path):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
