"""Run the Transformers trainer, with progress on the log and checkpoints that hold no pickle."""

import logging
import math
import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainingArguments

from yoyaku.errors import ModelError
from yoyaku.training.generator.batches import Encoded, make_batches
from yoyaku.training.generator.learner import Learner
from yoyaku.training.generator.settings import Settings

logger = logging.getLogger(__name__)

_OPTIMIZER = "optimizer.safetensors"
_WARM_UP = 0.03
_REPORTS = 50


def fit(
    learner: Learner, examples: Sequence[Encoded], dev: Sequence[Encoded], settings: Settings, checkpoints: Path
) -> dict[int, float]:
    """Train, going on from the last checkpoint if there is one. Returns the dev loss at each step that has one."""
    batches = make_batches(examples, settings.batch_tokens)
    arguments = TrainingArguments(
        str(checkpoints),
        seed=settings.seed,
        use_cpu=not torch.accelerator.is_available(),
        num_train_epochs=settings.epochs,
        # Warming up spends a step at a rate of 0, which a run of a few steps cannot spare.
        warmup_steps=_WARM_UP if _WARM_UP * len(batches) * settings.epochs >= settings.accumulation else 0,
        # An item of the data set is a whole batch.
        per_device_train_batch_size=1,
        per_device_eval_batch_size=1,
        gradient_accumulation_steps=settings.accumulation,
        eval_strategy="steps" if dev else "no",
        eval_steps=settings.checkpoint_steps,
        save_steps=settings.checkpoint_steps,
        save_total_limit=2,
        save_only_model=True,
        logging_steps=1 / _REPORTS,
        logging_nan_inf_filter=False,
        prediction_loss_only=True,
        label_names=["labels"],
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        disable_tqdm=True,
        report_to="none",
    )
    last = _last_checkpoint(checkpoints)
    trainer = Trainer(
        learner.module,
        arguments,
        data_collator=lambda items: learner.collate([example for batch in items for example in batch]),
        train_dataset=batches,
        eval_dataset=make_batches(dev, settings.batch_tokens) if dev else None,
        optimizers=(learner.optimizer(settings.learning_rate), None),
        callbacks=[_Progress(), _Resuming(last)],
    )
    trainer.model_accepts_loss_kwargs = False  # Each batch's loss is its own mean.
    trainer.remove_callback(PrinterCallback)
    trainer.train(resume_from_checkpoint=str(last) if last else None)
    losses = {int(entry["step"]): entry["eval_loss"] for entry in trainer.state.log_history if "eval_loss" in entry}
    if dev and trainer.state.global_step not in losses:
        losses[trainer.state.global_step] = trainer.evaluate()["eval_loss"]
    return losses


def _last_checkpoint(checkpoints: Path) -> Path | None:
    """The optimizer is written last, so a checkpoint without it was cut short."""
    whole = [file.parent for file in checkpoints.glob(f"checkpoint-*/{_OPTIMIZER}")]
    last = max(whole, key=lambda folder: int(folder.name.rpartition("-")[2]), default=None)
    if last and (pickles := [file for file in last.iterdir() if file.suffix in (".bin", ".pt", ".pth")]):
        raise ModelError(f"{pickles[0]}: yoyaku did not write this file, and loads no pickles")
    return last


class _Resuming(TrainerCallback):
    """Keeps as safetensors what the trainer would pickle, so that a resumed run ends as an unbroken one does."""

    def __init__(self, checkpoint: Path | None) -> None:
        self._checkpoint = checkpoint

    def on_train_begin(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        if not self._checkpoint:
            return
        logger.info("going on from step %d", state.global_step)
        optimizer, scheduler = parts["optimizer"], parts["lr_scheduler"]
        stored = optimizer.state_dict()
        for key, tensor in load_file(self._checkpoint / _OPTIMIZER).items():
            index, _, name = key.partition(".")
            stored["state"].setdefault(int(index), {})[name] = tensor
        for group, rate, factor in zip(stored["param_groups"], scheduler.base_lrs, scheduler.lr_lambdas, strict=True):
            group["lr"] = rate * factor(state.global_step)
        optimizer.load_state_dict(stored)
        scheduler.last_epoch = state.global_step

    def on_step_begin(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        torch.manual_seed(hash((args.seed, state.global_step, args.process_index)))

    def on_save(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        if not state.is_world_process_zero:
            return
        folder = Path(args.output_dir) / f"checkpoint-{state.global_step}"
        (folder / "training_args.bin").unlink(missing_ok=True)
        stored = parts["optimizer"].state_dict()["state"]
        tensors = {f"{index}.{name}": tensor for index, entry in stored.items() for name, tensor in entry.items()}
        save_file(tensors, folder / "optimizer.partial")
        shutil.move(folder / "optimizer.partial", folder / _OPTIMIZER)


class _Progress(TrainerCallback):
    def on_train_begin(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        self._first_step, self._started = state.global_step, time.monotonic()

    def on_log(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        logs, step = parts["logs"], state.global_step
        if not math.isfinite(logs.get("loss", 0)):
            raise ModelError(f"the loss is {logs['loss']} at step {step}; lower learning_rate")
        if state.is_world_process_zero and "loss" in logs:
            left = (time.monotonic() - self._started) / (step - self._first_step) * (state.max_steps - step)
            logger.info("step %d of %d: loss %.3f, %.1f minutes left", step, state.max_steps, logs["loss"], left / 60)
        if state.is_world_process_zero and "eval_loss" in logs:
            logger.info("step %d of %d: dev loss %.3f", step, state.max_steps, logs["eval_loss"])
