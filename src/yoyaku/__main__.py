"""`python -m yoyaku`, for launchers such as `accelerate launch -m yoyaku`."""

from yoyaku.cli import main

if __name__ == "__main__":
    main(prog_name="yoyaku")
