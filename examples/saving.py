"""Where the examples put their figures."""

from pathlib import Path


def save(name, figure):
    Path("figures").mkdir(exist_ok=True)
    figure.save(f"figures/{name}.png", verbose=False)
    print(f"Saved figures/{name}.png")
