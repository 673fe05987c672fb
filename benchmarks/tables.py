"""The benchmarks print Markdown tables."""

import math


def show(value, digits=2):
    return "–" if value is None or math.isnan(value) else f"{value:.{digits}f}"


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def table(title, columns, rows):
    columns = columns.split("|")
    print(f"\n{title}\n", row(*columns), "|---" * len(columns) + "|", *rows, sep="\n", flush=True)
