"""A slow, obvious BERT in NumPy, for the tensors of tiny_encoders.py."""

import math

import numpy as np
import tiny_encoders


def hidden_states(config, subwords):
    weights = {
        name: np.reshape(values, shape)
        for name, (shape, values) in tiny_encoders.tensors(config["vocab_size"]).items()
    }

    def dense(name, x):
        return x @ weights[name + ".weight"].T + weights[name + ".bias"]

    def norm(name, x):
        x = x - x.mean(1, keepdims=True)
        x = x / np.sqrt(x.var(1, keepdims=True) + config["layer_norm_eps"])
        return x * weights[name + "LayerNorm.weight"] + weights[name + "LayerNorm.bias"]

    def attend(queries, keys, values):
        shares = np.exp(queries @ keys.T / math.sqrt(keys.shape[1]))
        return shares / shares.sum(1, keepdims=True) @ values

    first = 0 if config["model_type"] == "bert" else 2
    x = weights["embeddings.word_embeddings.weight"][subwords]
    x += weights["embeddings.position_embeddings.weight"][first : first + len(subwords)]
    x = norm("embeddings.", x + weights["embeddings.token_type_embeddings.weight"][0])
    for layer in (f"encoder.layer.{number}." for number in range(config["num_hidden_layers"])):
        parts = [dense(f"{layer}attention.self.{part}", x) for part in ("query", "key", "value")]
        heads = [np.hsplit(part, config["num_attention_heads"]) for part in parts]
        attended = np.hstack(list(map(attend, *heads)))
        x = norm(layer + "attention.output.", x + dense(layer + "attention.output.dense", attended))
        inner = dense(layer + "intermediate.dense", x)
        inner *= (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        x = norm(layer + "output.", x + dense(layer + "output.dense", inner))
    return x
