"""Measured times as records, as Markdown and as a chart."""

import math
from html import escape
from statistics import median


def comparison(case, rival, ours, theirs, *, typical=median, headline=None):
    """`ours` and `theirs` are seconds in each round. A `headline` puts it in the chart."""
    ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
    return {
        "case": case,
        "rival": rival,
        "seconds": typical(ours),
        "rival_seconds": typical(theirs),
        "ratio": typical(theirs) / typical(ours),
        "spread": [min(ratios), max(ratios)],
        "rounds": len(ratios),
        "headline": headline,
    }


def _short(number):
    return (
        f"{float(f'{number:.3g}'):,g}"
        if number >= 10
        else f"{number:.1f}"
        if number >= 2
        else f"{number:.2f}"
    )


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{_short(seconds * scale)} {unit}"


def as_markdown(area):
    rows = [
        f"| {each['case']} | {duration(each['seconds'])} | {each['rival']} |"
        f" {duration(each['rival_seconds'])} |"
        f" **{_short(each['ratio'])}x** | {' to '.join(map(_short, each['spread']))} |"
        for each in area["comparisons"]
    ]
    table = ["| Case | surefoot | Rival | Its time | Lead | Spread |", "|---|--:|---|--:|--:|--:|", *rows]
    notes = [f"| {' | '.join(line.split(': ', 1))} |" for line in area["notes"]]
    parts = [
        "\n".join(table) if rows else "",
        "\n".join(["| Measured | |", "|---|---|", *notes]) if notes else "",
    ]
    return "\n\n".join(filter(None, parts))


def as_svg(comparisons):
    """A bar for each headline on a logarithmic scale, with its spread as a line."""
    shown = [each for each in comparisons if each["headline"]]
    left, width, top, step = 370, 400, 44, 24
    decades = max(1, math.ceil(math.log10(max((each["spread"][1] for each in shown), default=1))))
    bottom = top + step * len(shown)

    def x(ratio):
        return round(left + width * math.log10(max(ratio, 0.7)) / decades, 1)

    parts = ['<text x="12" y="22" font-size="14">How many times faster surefoot is than each rival</text>']
    for tick in (10**power for power in range(decades + 1)):
        parts.append(f'<path d="M{x(tick)} {top - 6}V{bottom}" stroke="#ddd"/>')
        parts.append(f'<text x="{x(tick)}" y="{bottom + 16}" text-anchor="middle">{tick:,}x</text>')
    for at, each in enumerate(shown):
        y, (low, high) = top + step * at + step / 2, map(x, each["spread"])
        label = escape(f"{each['headline']} ({each['rival']})")
        parts += [
            f'<text x="{left - 20}" y="{y + 4}" text-anchor="end">{label}</text>',
            f'<path d="M{left} {y}H{x(each["ratio"])}" stroke="#56b4e9" stroke-width="14"/>',
            f'<path d="M{low} {y}H{high}" stroke="#000"/>',
            f'<text x="{max(high, left) + 6}" y="{y + 4}">{_short(each["ratio"])}x</text>',
        ]
    size = f'width="{left + width + 60}" height="{bottom + 28}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif" font-size="12">'
    )
    return "\n".join([head, '<rect width="100%" height="100%" fill="#fff"/>', *parts, "</svg>\n"])
