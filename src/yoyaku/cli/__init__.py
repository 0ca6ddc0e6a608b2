"""The `yoyaku` command: a thin layer over the public API."""

import logging

import click

from yoyaku.cli.parse import parse
from yoyaku.cli.summarize import summarize
from yoyaku.cli.train import train


@click.group(commands=[parse, summarize, train], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="yoyaku")
@click.pass_context
def main(context: click.Context) -> None:
    """Summarize Japanese papers and articles on your own computer."""
    logger, handler = logging.getLogger("yoyaku"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("yoyaku: %(message)s"))
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    context.call_on_close(lambda: logger.removeHandler(handler))
