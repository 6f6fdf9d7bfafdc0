"""The peer's side of the training benchmark: JOB_FOLDER DEVICE WARM_UP UPDATES. Eager PyTorch, as it is usually written."""
import json
import sys
import time

import torch
import torch.nn.functional as F
from torch.nn.utils.rnn import pad_sequence

folder, device, warm_up, updates = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
job = json.load(open(f"{folder}/job.json"))
sizes = job["architecture"]
width, heads = sizes["width"], sizes["heads"]

raw = bytearray(open(f"{folder}/weights.safetensors", "rb").read())
body = 8 + int.from_bytes(raw[:8], "little")
W = {
    name: torch.frombuffer(raw[body + entry["data_offsets"][0] : body + entry["data_offsets"][1]], dtype=torch.float32)
    .reshape(entry["shape"]).to(device).requires_grad_()
    for name, entry in json.loads(raw[8:body]).items()
    if name != "__metadata__"
}
angles = torch.arange(1024)[:, None] / 10000 ** (torch.arange(width // 2) / (width // 2))
positions = torch.cat([angles.sin(), angles.cos()], 1).to(device)


def norm(name, x):
    return F.rms_norm(x, [width], W[f"{name}.norm"], 1e-6)


def attention(name, x, memory, mask):
    normal = norm(name, x)
    q, k, v = (
        F.linear(rows, W[f"{name}.{part}"]).unflatten(2, [heads, -1]).transpose(1, 2)
        for part, rows in zip(["query", "key", "value"], [normal] + 2 * [normal if memory is None else memory])
    )
    context = F.scaled_dot_product_attention(q, k, v, mask, is_causal=mask is None)
    return x + F.dropout(F.linear(context.transpose(1, 2).flatten(2), W[f"{name}.output"]), dropout)


def stack(name, ids, memory, mask):
    x = F.dropout(F.embedding(ids, W[f"{name}.embedding"]) * width**0.5 + positions[: ids.shape[1]], dropout)
    for layer in range(sizes[f"{name}Layers"]):
        x = attention(f"{name}.{layer}.self", x, None, mask if memory is None else None)
        if memory is not None:
            x = attention(f"{name}.{layer}.cross", x, memory, mask)
        feed = f"{name}.{layer}.feed"
        x = x + F.dropout(F.linear(F.linear(norm(feed, x), W[f"{feed}.inner"]).relu(), W[f"{feed}.output"]), dropout)
    return norm(name, x)


@torch.no_grad()
def muon(matrices, momentum):
    """torch.optim.Muon takes one matrix at a time and only bfloat16, which is slower on a CPU without it."""
    momentum.mul_(0.9).add_(torch.stack([matrix.grad for matrix in matrices]))
    tall = momentum.shape[1] > momentum.shape[2]
    x = momentum / momentum.norm(dim=[1, 2], keepdim=True)
    x = x.mT if tall else x
    for i, (a, b, c) in enumerate([(7.2374, -19.6196, 13.7868), (3.7473, -3.0904, 0.6759), (2.5435, -1.8219, 0.4102)]):
        gram = x @ x.mT
        if i == 0:
            size = gram.norm(dim=[1, 2], keepdim=True)
            gram, x = gram / size, x / size.sqrt()
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    for matrix, change in zip(matrices, x.mT if tall else x):
        matrix.mul_(1 - 0.15e-3).sub_(change, alpha=0.2e-3 * max(matrix.shape) ** 0.5)


shapes = {}
for name, weight in W.items():
    if weight.dim() == 2 and not name.endswith("embedding"):
        shapes.setdefault(weight.shape, []).append(weight)
momenta = [torch.zeros(len(matrices), *shape, device=device) for shape, matrices in shapes.items()]
groups = [
    {"params": [w for name, w in W.items() if name.endswith("embedding")], "weight_decay": 0.15},
    {"params": [w for w in W.values() if w.dim() == 1], "weight_decay": 0},
]
adam = torch.optim.AdamW(groups, 1e-3, (0.9, 0.98), fused=True)
bfloat16 = device == "cpu" and torch.cpu._is_avx512_bf16_supported()

losses = []
for i, batch in enumerate(job["batches"][: warm_up + updates]):
    if i in (0, warm_up):
        start, tokens, dropout = time.perf_counter(), 0, 0.1 if i else 0
    source, target = (
        pad_sequence([torch.tensor(pair[side]) for pair in batch], True, -1).to(device) for side in ["source", "target"]
    )
    mask = (source >= 0)[:, None, None]
    with torch.autocast("cpu", enabled=bfloat16):
        memory = stack("encoder", source.clamp(min=0), None, mask)
        states = stack("decoder", F.pad(target.clamp(min=0), [1, -1]), memory, mask)
        logits = F.linear(states, W["decoder.embedding"])
        loss = F.cross_entropy(logits.flatten(0, 1), target.flatten(), ignore_index=-1, label_smoothing=0.1)
    for weight in W.values():
        weight.grad = None
    loss.backward()
    adam.step()
    with torch.autocast("cpu", enabled=bfloat16):
        for matrices, momentum in zip(shapes.values(), momenta):
            muon(matrices, momentum)
    losses.append(loss.item())
    tokens += sum(len(pair["source"]) + len(pair["target"]) for pair in batch)
print(json.dumps({"speed": tokens / (time.perf_counter() - start), "losses": losses[:2]}))
