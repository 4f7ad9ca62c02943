"""A sentence embedding model, run in numpy straight from its publisher's files. Import it only to use it.

The model is a BERT encoder with XLM-RoBERTa's vocabulary and mean pooling, such as
paraphrase-multilingual-MiniLM-L12-v2.
"""

import hashlib
import json
import math
import os
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # read on import. More threads only spin on texts this short.

import numpy as np
import sentencepiece
from numpy.typing import NDArray

Floats = NDArray[np.float32]

LONGEST_TEXT = 126  # in tokens, as in its training
FEW_TOKENS, BLOCK_ROWS = 20, 32
LONGEST_HEADER = 1_000_000
START, END, UNKNOWN = 0, 2, 3
WORDS = "embeddings.word_embeddings.weight"


class DamagedModel(ValueError):
    """The folder does not hold a model that works."""


class Embedder:
    def __init__(self, folder: Path) -> None:
        try:
            self._read(folder)
            probe = self.embed(["Ein Satz zur Probe."])
        except (OSError, ValueError, LookupError, TypeError, RuntimeError) as error:
            raise DamagedModel(f"{type(error).__name__}: {error}") from error
        if not np.isfinite(probe).all():
            raise DamagedModel("its weights are not numbers")

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row of length 1 for each text."""
        tokens = [self._tokens(text) for text in texts]
        spans = [slice(*ends) for ends in pairwise(accumulate(map(len, tokens), initial=0))]
        # One column for each token of all texts, so that nothing is padded.
        x = self._word_vectors([token for text in tokens for token in text])
        x += self._weights["embeddings.position_embeddings.weight"][[n for text in tokens for n in range(len(text))]]
        x += self._weights["embeddings.token_type_embeddings.weight"][0]
        x = self._normed(x.T.copy(), "embeddings")
        for layer in range(self._layers):
            x = self._layer(x, f"encoder.layer.{layer}", spans)
        means: Floats = np.stack([x[:, span].mean(axis=1) for span in spans])
        means /= np.linalg.norm(means, axis=1, keepdims=True)
        return means

    def _read(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        self._pieces = sentencepiece.SentencePieceProcessor(
            model_proto=(folder / "sentencepiece.bpe.model").read_bytes()
        )
        self._path = folder / "model.safetensors"
        self._weights: dict[str, Floats] = {}
        digest = hashlib.sha256()
        with self._path.open("rb") as file:
            header = json.loads(file.read(min(int.from_bytes(file.read(8), "little"), LONGEST_HEADER)))
            start = file.tell()
            for name, tensor in header.items():
                if name != WORDS and name.endswith((".weight", ".bias")):
                    file.seek(start + tensor["data_offsets"][0])
                    self._weights[name] = np.fromfile(file, "<f4", math.prod(tensor["shape"])).reshape(tensor["shape"])
                    digest.update(self._weights[name].ravel()[:64].tobytes())
        self._words_at = start + header[WORDS]["data_offsets"][0]
        count, self._width = header[WORDS]["shape"]
        self._word_vectors([count - 1])  # a download that was cut short ends before it
        self.fingerprint = digest.hexdigest()[:16]  # tells this model's vectors from another's

    def _tokens(self, text: str) -> list[int]:
        pieces = self._pieces.encode(text[: LONGEST_TEXT * 20].encode(errors="replace"))[:LONGEST_TEXT]
        return [START, *(piece + 1 if piece else UNKNOWN for piece in pieces), END]

    def _word_vectors(self, tokens: list[int]) -> Floats:
        """Read as needed. They are four fifths of the file, and mapped they would pile up in the process's memory."""
        size = self._width * 4
        with self._path.open("rb") as file:
            rows = b"".join(os.pread(file.fileno(), size, self._words_at + token * size) for token in tokens)
        return np.frombuffer(rows, "<f4").reshape(len(tokens), self._width).copy()

    def _layer(self, x: Floats, name: str, spans: list[slice]) -> Floats:
        query, key, value = (
            self._linear(x, f"{name}.attention.self.{part}").reshape(self._heads, -1, x.shape[1])
            for part in ("query", "key", "value")
        )
        seen = np.concatenate([_attend(query[..., span], key[..., span], value[..., span]) for span in spans], axis=2)
        x = self._added(x, seen.reshape(x.shape), f"{name}.attention.output")
        return self._added(x, _gelu(self._linear(x, f"{name}.intermediate.dense")), f"{name}.output")

    def _added(self, x: Floats, change: Floats, name: str) -> Floats:
        return self._normed(x + self._linear(change, f"{name}.dense"), name)

    def _linear(self, x: Floats, name: str) -> Floats:
        weight = self._weights[f"{name}.weight"]
        if x.shape[1] <= FEW_TOKENS:  # OpenBLAS multiplies small blocks without first copying the weights
            weight, x = weight.reshape(-1, math.gcd(len(weight), BLOCK_ROWS), len(x)), np.asfortranarray(x)
        result: Floats = (weight @ x).reshape(-1, x.shape[1])
        result += self._weights[f"{name}.bias"][:, None]
        return result

    def _normed(self, x: Floats, name: str) -> Floats:
        x -= x.mean(axis=0)
        x /= np.sqrt(np.square(x).mean(axis=0) + 1e-12)
        x *= self._weights[f"{name}.LayerNorm.weight"][:, None]
        x += self._weights[f"{name}.LayerNorm.bias"][:, None]
        return x


def _attend(query: Floats, key: Floats, value: Floats) -> Floats:
    """Each is head by feature by token."""
    scores = key.swapaxes(1, 2) @ query / math.sqrt(query.shape[1])
    shares: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    seen: Floats = value @ shares
    return seen


def _gelu(x: Floats) -> Floats:
    """The usual approximation by tanh, in place, since this is the widest matrix."""
    gate = x * x
    gate *= 0.044715
    gate += 1
    gate *= x
    gate *= math.sqrt(2 / math.pi)
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate
