"""Running a function on the chosen devices, through Lightning Fabric."""

import logging
import os
import sys
from collections.abc import Callable
from functools import partial

import torch
from lightning.fabric import Fabric
from lightning.fabric.plugins.environments import LightningEnvironment
from torch.multiprocessing import ProcessExitedException, ProcessRaisedException

from gnathion.core.cores import usable_cores
from gnathion.core.errors import ModelError
from gnathion.training.settings import Settings

MOST_WORKERS = 12


def cores_each(settings: Settings) -> int:
    return settings.threads or max(usable_cores() // settings.devices, 1)


def workers_each(settings: Settings) -> int:
    """A GPU would wait for one process to render and cut its patches; a CPU gains nothing from more."""
    if settings.workers is not None:
        return settings.workers
    return min(cores_each(settings) - 1, MOST_WORKERS) if settings.device == "cuda" else 0


def make_fabric(settings: Settings) -> Fabric:
    """With mixed precision only where the hardware has bfloat16, since emulating it is slow."""
    if settings.device == "cpu":
        native = torch.cpu._is_avx512_bf16_supported()
    elif torch.cuda.device_count() < settings.devices:
        raise ModelError(
            f"--device cuda: PyTorch sees {torch.cuda.device_count()} GPUs here, not {settings.devices}. "
            "Leave the option out to use the CPU."
        )
    else:
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        torch.backends.cudnn.benchmark = True  # every batch has the same shape
    for part in ("fabric", "pytorch"):
        logging.getLogger(f"lightning.{part}").setLevel(logging.WARNING)
    return Fabric(
        accelerator=settings.device,
        devices=settings.devices,
        strategy="ddp_spawn" if settings.devices > 1 else "auto",
        precision="bf16-mixed" if native else "32-true",
        plugins=[LightningEnvironment()],  # one machine, also inside a SLURM job
    )


def _work_and_part(fabric: Fabric, work: Callable[[Fabric], None]) -> None:
    """A process can abort on exit while its group's threads still run, so they are ended first."""
    work(fabric)
    if fabric.world_size > 1:
        fabric.barrier()
        torch.distributed.destroy_process_group()


def launch(fabric: Fabric, work: Callable[[Fabric], None]) -> None:
    if sys.platform == "linux":
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    try:
        fabric.launch(partial(_work_and_part, work=work))
    except (ProcessRaisedException, ProcessExitedException) as error:
        reason = str(error).strip().splitlines()[-1]
        raise ModelError(f"a training process failed ({reason}). Run the command again to resume.") from error
    except torch.OutOfMemoryError as error:
        raise ModelError("the GPU ran out of memory. Try a smaller --width, with --scratch.") from error
