"""Training the networks and storing them in a model folder."""

from typing import TYPE_CHECKING, Any

from gnathion.training.settings import Settings

if TYPE_CHECKING:
    from gnathion.training.session import train

__all__ = ["Settings", "train"]


def __getattr__(name: str) -> Any:
    """Torch is imported only when there is something to train."""
    if name != "train":
        raise AttributeError(f"module 'gnathion.training' has no attribute {name!r}")
    from gnathion.training.session import train

    return train
