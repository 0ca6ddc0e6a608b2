"""Print the command reference from the real commands: python docs/make_commands.py > docs/commands.md"""

import click

from yoyaku.cli import main

print("# Commands\n")
print("Made by `python docs/make_commands.py`. [inputs.md](inputs.md) says what INPUT can be.\n")
print("Results go to standard output in UTF-8; progress, warnings and errors go to standard error.")
print("The exit status is 0 when all went well, 1 when an input failed, and 2 for a wrong call.")
for name, command in main.commands.items():
    context = click.Context(command, info_name=f"yoyaku {name}", terminal_width=110, max_content_width=110)
    print(f"\n## {name}\n\n```text\n{command.get_help(context)}\n```")
