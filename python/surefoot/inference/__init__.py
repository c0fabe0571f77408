"""Model files to ONNX Runtime sessions."""

from surefoot.inference._catalog import PRESETS as PRESETS
from surefoot.inference._embedder import Embedder, OnnxEmbedder
from surefoot.inference._nli import Device as Device, NLIModel, OnnxNLI, Precision as Precision

__all__ = ["Embedder", "NLIModel", "OnnxEmbedder", "OnnxNLI"]
