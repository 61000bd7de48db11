"""Downloads a SmolLM2 model and writes it as GGUF, with 8-bit weights.

Usage: convert.py HuggingFaceTB/SmolLM2-360M-Instruct model.gguf

llama.cpp's own converter is in none of its packages, and needs PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from huggingface_hub import snapshot_download

FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
Q8_0 = gguf.GGMLQuantizationType.Q8_0


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=lambda token: ids[token])
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_network(writer: gguf.GGUFWriter, folder: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    layers: int = config["num_hidden_layers"]
    head_size: int = config["hidden_size"] // config["num_attention_heads"]
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    with SafetensorsLocal(folder / "model.safetensors") as tensors:
        for source, tensor in tensors.items():
            name = names.get_name(source, try_suffixes=[".weight"])
            if name is None or tensor.dtype != "BF16":
                sys.exit(f"error: {source} ({tensor.dtype}) is not one of SmolLM2's tensors.")
            stored = np.asarray(tensor.mmap_bytes())
            weights = gguf.dequantize(stored, gguf.GGMLQuantizationType.BF16).reshape(tensor.shape)
            if name.endswith(("attn_q.weight", "attn_k.weight")):
                # llama.cpp rotates neighbouring rows of a head, and Transformers its two halves.
                halves = weights.reshape(-1, 2, head_size // 2, tensor.shape[1])
                weights = halves.swapaxes(1, 2).reshape(tensor.shape)
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
            else:
                writer.add_tensor(name, gguf.quantize(weights, Q8_0), raw_dtype=Q8_0)


def convert(model: str, out: Path) -> None:
    folder = Path(snapshot_download(model, allow_patterns=FILES))
    # An interrupted conversion must not look like a finished one.
    partial = out.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_name(model)
    add_vocabulary(writer, folder)
    add_network(writer, folder)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.rename(out)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    convert(sys.argv[1], Path(sys.argv[2]))
