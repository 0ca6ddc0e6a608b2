"""One run, from documents to a model's folder."""

import logging
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import torch
from accelerate import PartialState

from yoyaku.abstract.alignment import aligned_sections
from yoyaku.abstract.pipeline import select_sections, summarize
from yoyaku.document import Document
from yoyaku.errors import InputError, ModelError
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.folder import Description
from yoyaku.generators.loading import describe, load_generator, load_selector, locate
from yoyaku.metrics.rouge import rouge
from yoyaku.training.examples import is_pair
from yoyaku.training.generator.batches import Encoded
from yoyaku.training.generator.card import write_card
from yoyaku.training.generator.checkpoints import CHECKPOINTS, open_checkpoints
from yoyaku.training.generator.compact import CompactLearner
from yoyaku.training.generator.huggingface import HuggingFaceLearner
from yoyaku.training.generator.learner import Learner
from yoyaku.training.generator.loop import fit
from yoyaku.training.generator.objectives import Example, make_examples, passages
from yoyaku.training.generator.pairs import abstract_examples, selection_example
from yoyaku.training.generator.settings import Settings

logger = logging.getLogger(__name__)

_DEV_EXAMPLES = 300


def run(
    documents: Iterable[Document],
    folder: Path,
    settings: Settings,
    dev: Iterable[Document],
    first_stage: Iterable[Document] | None,
    resume: bool,
) -> None:
    base = _compact_base(settings)
    dev, documents = _usable(dev, settings), _usable(documents, settings)
    first = [selection_example(document) for document in first_stage or () if is_pair(document)]
    if first_stage is not None and not first:
        raise ModelError("the first stage has no paper with both an abstract and a body")
    if not documents:
        raise ModelError(
            f"training needs {'text' if settings.task == 'pretrain' else 'papers with an abstract and a body'}"
        )
    sentences = [] if base else _text_to_spell(documents, settings)
    sentences += [text for request, target in first for text in (*request.sentences, target)]
    learner: Learner
    if base or settings.base == "scratch":
        learner = CompactLearner(settings, base, sentences)
    else:
        learner = HuggingFaceLearner(settings, sentences)
    stages = {"first": _encode(first, learner, settings)} if first else {}
    stages["main"] = _encode(_examples(documents, learner, settings, settings.examples), learner, settings)
    if not all(stages.values()):
        raise ModelError("no example is left; raise input_tokens or output_tokens, or lower least_support")
    held_out = _encode(_examples(dev, learner, settings, _DEV_EXAMPLES), learner, settings) if dev else []
    figures = {"Documents": f"{len(documents):,}", "Examples": f"{len(stages['main']):,}"}
    figures |= {"First-stage examples": f"{len(stages['first']):,}"} if first else {}
    figures["Parameters"] = f"{sum(parameter.numel() for parameter in learner.module.parameters()):,}"
    del documents, sentences

    processes = PartialState(cpu=not torch.accelerator.is_available())  # Otherwise CPU processes do not see each other.
    if processes.is_main_process:
        open_checkpoints(folder, settings, (e for examples in stages.values() for e in examples), resume=resume)
    processes.wait_for_everyone()
    for stage, examples in stages.items():
        logger.info("training on %d examples%s", len(examples), " of the first stage" * (stage == "first"))
        losses = fit(learner, examples, held_out, settings, folder / CHECKPOINTS / stage)
    if not processes.is_main_process:
        return
    learner.save(folder)
    marking = settings.marking if settings.embeddings else None
    sizes = settings.input_tokens, settings.output_tokens
    Description(settings.task, *sizes, settings.embeddings, marking, learner.shape).save(folder)
    figures |= {"Dev loss": f"{losses[max(losses)]:.3f}"} if losses else {}
    write_card(folder, settings, figures)
    shutil.rmtree(folder / CHECKPOINTS)
    if dev and settings.task != "pretrain":
        name, score = _score(folder, dev, settings)
        logger.info("%s: %.3f", name, score)
        write_card(folder, settings, figures | {name: f"{score:.3f}"})


def _compact_base(settings: Settings) -> tuple[Path, Shape] | None:
    if settings.base == "scratch":
        return None
    folder = locate(settings.base)
    description = describe(folder)
    return (Path(folder), description.shape) if description and description.shape else None


def _usable(documents: Iterable[Document], settings: Settings) -> list[Document]:
    given = list(documents)
    kept = given if settings.task == "pretrain" else [document for document in given if is_pair(document)]
    if len(kept) < len(given):
        logger.warning("left out %d documents that lack an abstract or a body", len(given) - len(kept))
    return kept


def _text_to_spell(documents: Sequence[Document], settings: Settings) -> list[str]:
    """What the tokenizer has to cover."""
    if settings.task == "pretrain":
        return [sentence for passage in passages(documents) for sentence in passage.sentences]
    if settings.task == "selector":
        return ["0123456789, -", *(section.title for document in documents for section in document.sections)]
    return [text for d in documents for text in (*(d.abstract or "").splitlines(), *(s.text for s in d.sentences()))]


def _examples(documents: Sequence[Document], learner: Learner, settings: Settings, count: int) -> Iterator[Example]:
    if settings.task == "pretrain":
        yield from make_examples(list(passages(documents)), settings.objectives, count, settings.seed)
        return
    for number, document in enumerate(documents, 1):
        if settings.task == "selector":
            yield selection_example(document)
        else:
            yield from abstract_examples(document, settings, learner.measure, settings.input_tokens - learner.overhead)
        if number % 100 == 0:
            logger.info("aligned %d papers", number)


def _encode(examples: Iterable[Example], learner: Learner, settings: Settings) -> list[Encoded]:
    """An example that is too long is left out whole: cutting it would teach the model to invent, or to break off."""
    encoded = [learner.encode(request, target) for request, target in examples]
    kept = [e for e in encoded if len(e.source) <= settings.input_tokens and len(e.target) <= settings.output_tokens]
    if len(kept) < len(encoded):
        logger.warning("left out %d examples that exceed input_tokens or output_tokens", len(encoded) - len(kept))
    return kept


def _score(folder: Path, dev: Sequence[Document], settings: Settings) -> tuple[str, float]:
    """The saved model, used as a user would use it."""
    is_selector = settings.task == "selector"
    trained = load_selector(folder) if is_selector else load_generator(folder)

    def score(document: Document) -> float:
        try:
            if is_selector:
                ours, right = set(select_sections(document, selector=trained)), set(aligned_sections(document))
                return 2 * len(ours & right) / (len(ours) + len(right))
            summary = summarize(document, method="dancer" if settings.unit == "section" else "whole", generator=trained)
            return rouge(summary.text, document.abstract or "")["rougeL"].f
        except (InputError, ModelError) as error:
            logger.warning("%s scores 0: %s", document.id, error)
            return 0

    return f"Dev {'F1' if is_selector else 'ROUGE-L with the guard'} ({len(dev)} papers)", fmean(map(score, dev))
