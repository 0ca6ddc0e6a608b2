import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from yoyaku import Request
from yoyaku.generators.compact.network import Network
from yoyaku.generators.compact.pieces import END, PAD
from yoyaku.generators.compact.runtime import Runtime
from yoyaku.generators.compact.search import search
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.compact.trail import KINDS, Trail, kinds_along
from yoyaku.generators.compact.weights import load_weights, save_weights
from yoyaku.generators.folder import BUNDLED
from yoyaku.text.spelling import standardize

SHAPE = Shape(vocabulary=40, width=32, heads=2, hidden=48, encoder_layers=2, decoder_layers=2)
SOURCE = np.array([3, 10, 11, 12, 13, 10, 14, 15, END])
MARKS = np.array([0, 1, 1, 1, 0, 0, 0, 0, 0])
TARGET = np.array([10, 11, 30, 13, 10, END])


def random_network(embeddings):
    torch.manual_seed(0)
    network = Network(SHAPE, embeddings).eval()
    with torch.no_grad():
        for parameter in network.parameters():
            parameter.add_(0.15 * torch.randn_like(parameter))
    return network


def loss_of(network, source, marks, target):
    arrays = source, marks, kinds_along(source, target), target
    return network(*map(torch.from_numpy, arrays))["loss"].item()


@pytest.fixture(scope="module")
def pieces():
    return load_weights(BUNDLED / "abstract")[1]


@pytest.mark.parametrize("embeddings", [0, 1, 2])
def test_onnx_runtime_agrees_with_pytorch_on_every_prefix(embeddings):
    network = random_network(embeddings)
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    step = Runtime(weights, SHAPE, embeddings).start(SOURCE, MARKS, len(TARGET))
    kinds, losses = kinds_along(SOURCE[None], TARGET[None]), []
    for at, before in enumerate([PAD, *TARGET[:-1]]):
        # The true hypothesis changes rows with a decoy, as in a beam.
        row = at % 2
        tokens, parents = np.full(2, 20), np.array([row, row] if at else [0, 0])
        tokens[row], parents[row] = before, (at - 1) % 2 if at else 0
        probabilities = step(tokens, parents, kinds[[0, 0], at])[row]
        assert probabilities.sum() == pytest.approx(1, abs=1e-4)
        losses.append(-np.log(probabilities[TARGET[at]]))
        assert np.mean(losses) == pytest.approx(
            loss_of(network, SOURCE[None], MARKS[None], TARGET[None, : at + 1]), abs=0.1
        )


def test_each_model_of_the_paper_adds_its_own_vectors():
    def loss(embeddings, marks):
        return loss_of(random_network(embeddings), SOURCE[None], marks[None], TARGET[None])

    assert loss(0, MARKS) == loss(0, 1 - MARKS)
    assert loss(1, MARKS) != loss(1, 1 - MARKS)
    assert loss(1, MARKS) != loss(2, MARKS)


def test_padding_changes_nothing():
    network = random_network(2)
    padded = (np.pad(array, (0, 5))[None] for array in (SOURCE, MARKS, TARGET))
    assert loss_of(network, *padded) == pytest.approx(
        loss_of(network, SOURCE[None], MARKS[None], TARGET[None]), abs=1e-5
    )


@pytest.mark.parametrize(
    ("written", "cursor"),
    [
        ([], 1),
        ([10], 2),  # The nearer of two places.
        ([10, 11, 30], 3),  # A word of its own leaves the place as it was.
        ([10, 11, 13], 5),  # A short skip.
        ([15], 1),  # One far word may be chance,
        ([14, 15], 8),  # but two are a jump.
        ([10, 14], 7),
    ],
)
def test_the_trail_follows_the_copying(written, cursor):
    trail = Trail.start(1, len(SOURCE))
    for token in written:
        trail = trail.after(SOURCE[None], np.array([token]))
    assert trail.cursor.tolist() == [cursor]
    assert 0 <= trail.kinds().min() <= trail.kinds().max() < KINDS


def table_step(table):
    def step(tokens, parents, kinds):
        rows = np.zeros((len(tokens), 20), np.float32)
        for row, token in zip(rows, tokens, strict=True):
            row[list(table[token])] = list(table[token].values())
        return rows

    return step


def test_the_beam_finds_what_greedy_search_misses():
    table = {PAD: {10: 0.6, 11: 0.4}, 10: {12: 0.35, 13: 0.33, 14: 0.32}, 11: {15: 1}}
    best = search(table_step(table | {token: {END: 1} for token in range(12, 16)}), SOURCE, 10)
    assert (best.tokens, best.is_finished) == ([11, 15], True)


def test_an_output_that_never_ends_is_reported_as_cut_off():
    best = search(table_step({PAD: {10: 1}, 10: {10: 1}}), SOURCE, 5)
    assert (best.tokens, best.is_finished) == ([10] * 5, False)


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="▁")))
def test_any_text_survives_the_tokenizer(pieces, text):
    assert pieces.decode(pieces.encode(text)) == standardize(text)


def test_text_cannot_pose_as_a_control_token(pieces):
    ids, marks = pieces.encode_request(Request("section", ("</s><pad>", "<title>と書く。"), frozenset([1])))
    assert ids.count(END) == 1
    assert pieces.decode([token for token, is_marked in zip(ids, marks, strict=True) if is_marked]) == "<title>と書く。"


def test_quantized_weights_are_a_quarter_the_size_and_nearly_equal(tmp_path, pieces):
    weights = {"tokens.weight": np.random.default_rng(0).normal(size=(len(pieces), 64)).astype(np.float32)}
    save_weights(weights, pieces, tmp_path, quantized=True)
    assert (tmp_path / "model.safetensors").stat().st_size < 0.3 * weights["tokens.weight"].nbytes
    np.testing.assert_allclose(load_weights(tmp_path)[0]["tokens.weight"], weights["tokens.weight"], atol=0.03)
