"""Time the bundled generator under ONNX Runtime and in eager PyTorch, on the requests of real papers.

Both use the same beam search and keep their keys and values between steps.
"""

import time
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
import torch
from comparing import read_papers

import yoyaku
from yoyaku.generators.compact.generator import CompactGenerator
from yoyaku.generators.compact.network import Network
from yoyaku.generators.compact.search import Step
from yoyaku.generators.compact.weights import load_weights
from yoyaku.generators.folder import BUNDLED, Description, load_description


class Eager:
    def __init__(self, folder: Path, description: Description) -> None:
        self.network = Network(description.shape, description.embeddings).eval()
        self.network.load_state_dict({name: torch.tensor(array) for name, array in load_weights(folder)[0].items()})

    def start(self, source: np.ndarray, marks: np.ndarray, longest: int) -> Step:
        network, ids = self.network, torch.from_numpy(source)[None]
        memory, turns = network.encode(ids, torch.from_numpy(marks)[None]), network.turns(longest)
        past = []

        def step(tokens: np.ndarray, parents: np.ndarray, kinds: np.ndarray) -> np.ndarray:
            at, rows = past[0][0].shape[2] if past else 0, torch.from_numpy(parents)
            kept = [(key.index_select(0, rows), value.index_select(0, rows)) for key, value in past]
            tokens, kinds = torch.from_numpy(tokens)[:, None], torch.from_numpy(kinds)[:, None]
            states, scores, past[:] = network.decode(tokens, turns[at : at + 1], kinds, memory, kept)
            gate = network.gate(states[:, 0]).sigmoid()
            written = network.logits(states[:, 0]).softmax(-1) * (1 - gate)
            return written.scatter_add_(1, ids.expand(len(rows), -1), scores[:, 0].softmax(-1) * gate).numpy()

        return step


class Recording(CompactGenerator):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, load_description(folder), "bundled")
        self.requests: list[yoyaku.Request] = []

    def generate(self, request: yoyaku.Request) -> yoyaku.Answer:
        self.requests.append(request)
        return super().generate(request)


def timed(generator: CompactGenerator, requests: Sequence[yoyaku.Request]) -> tuple[float, list[yoyaku.Answer]]:
    with torch.inference_mode():
        generator.generate(requests[0])
        started = time.perf_counter()
        answers = [generator.generate(request) for request in requests]
    return time.perf_counter() - started, answers


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
def main(corpus: Path) -> None:
    papers, folder = read_papers(corpus), BUNDLED / "abstract"
    generator = Recording(folder)
    started = time.perf_counter()
    for paper in papers:
        yoyaku.summarize(paper, generator=generator)
    whole, requests = time.perf_counter() - started, list(generator.requests)
    ours, answers = timed(generator, requests)
    print("| Runtime | Generating, seconds a paper | Ratio | All of `summarize` | Same answers |\n" + "|---" * 5 + "|")
    print(f"| ONNX Runtime, one thread | {ours / len(papers):.3f} | 1 | {whole / len(papers):.3f} | |")
    generator.runtime = Eager(folder, load_description(folder))
    for threads in (1, 2):
        torch.set_num_threads(threads)
        seconds, theirs = timed(generator, requests)
        same = np.mean([a == b for a, b in zip(answers, theirs, strict=True)])
        cells = f"{seconds / len(papers):.3f} | {seconds / ours:.1f} | {(whole - ours + seconds) / len(papers):.3f}"
        print(f"| Eager PyTorch, threads: {threads} | {cells} | {same:.0%} |")


if __name__ == "__main__":
    main()
