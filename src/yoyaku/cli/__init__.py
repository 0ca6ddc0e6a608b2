"""The `yoyaku` command: a thin layer over the public API."""

import click

from yoyaku.cli.parse import parse


@click.group(commands=[parse], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="yoyaku")
def main() -> None:
    """Summarize Japanese papers and articles on your own computer."""
