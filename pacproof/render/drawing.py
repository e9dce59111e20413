"""Pictures as SVG, by Matplotlib."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from pacproof.render.pictures import Cells, Chart, Curve, Dots, Estimates, Pair, Region, Rule, Scene
from pacproof.settings import ignoring_warnings

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
_COLOURS = {
    "black": "#222222",
    "grey": "#8a8a8a",
    "blue": "#0072b2",
    "orange": "#e69f00",
    "red": "#d55e00",
    "green": "#009e73",
    "purple": "#cc79a7",
    "sky": "#56b4e9",
}
_MARKERS = {"dot": "o", "ring": "o", "cross": "x", "square": "s"}
_SHADE: dict[str, Any] = {"color": "#b3ddf5", "linewidth": 5, "joinstyle": "round", "capstyle": "round"}
_STYLE: dict[str, Any] = {
    "font.size": 10,
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # a dollar sign in a user's text stays one
    "svg.fonttype": "none",  # text stays text, and the file small
    "svg.hashsalt": "pacproof",  # the same picture gives the same bytes
}
# In inches. A panel is as wide as a phone, so its text is shown at about its real size.
_WIDTH, _HEIGHT, _LINE_HEIGHT, _TITLE, _LEGEND_ROW = 4.0, 3.5, 1.6, 0.4, 0.2
_LEGEND_LETTERS = 46


def draw(panels: Sequence[Scene | Chart]) -> str:
    """The panels side by side, as the text of an SVG file."""
    with style.context(["default", _STYLE]), ignoring_warnings("Glyph .* missing from font"):
        figure = Figure()
        plots = [figure.add_axes((0, 0, 1, 1), label=str(place)) for place in range(len(panels))]
        rows = 0
        for plot, panel in zip(plots, panels, strict=True):
            if isinstance(panel, Scene):
                _scene(plot, panel)
            else:
                _chart(plot, panel)
            rows = max(rows, -(-len(_labels(plot)) // _columns(plot)))
        tall = _LINE_HEIGHT if all(map(_is_line, panels)) else _HEIGHT
        width, height = _WIDTH * len(panels), _TITLE + tall + _LEGEND_ROW * rows + 0.2
        figure.set_size_inches(width, height)
        for place, (plot, panel) in enumerate(zip(plots, panels, strict=True)):
            left, foot = (0.25 if _is_line(panel) else 0.75, 0.5) if panel.axes else (0.25, 0)
            x, y = place * _WIDTH, height - _TITLE - tall
            head = 0.35 if isinstance(panel, Chart) and any(rule.axis == "x" for rule in panel.rules) else 0
            box = (x + left, y + foot, _WIDTH - left - 0.25, tall - foot - head)
            plot.set_position((box[0] / width, box[1] / height, box[2] / width, box[3] / height))
            centre = (x + _WIDTH / 2) / width
            figure.text(centre, 1 - 0.2 / height, panel.title, ha="center", va="center", size=11, weight="bold")
            if _labels(plot):
                figure.legend(
                    *plot.get_legend_handles_labels(),
                    loc="upper center",
                    bbox_to_anchor=(centre, y / height),
                    ncols=_columns(plot),
                    frameon=False,
                    fontsize=9.5,
                    columnspacing=1.2,
                )
        text = io.StringIO()
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None, "Type": None, "Format": None})
    return text.getvalue()


def _is_line(panel: Scene | Chart) -> bool:
    return panel.axes is not None and not panel.axes[1]


def _labels(plot: Axes) -> list[str]:
    return list(plot.get_legend_handles_labels()[1])


def _columns(plot: Axes) -> int:
    return 2 if 2 * max(map(len, _labels(plot)), default=0) <= _LEGEND_LETTERS - 4 else 1


def _scene(plot: Axes, scene: Scene) -> None:
    for shape in scene.shapes:
        if isinstance(shape, Region):
            _region(plot, shape)
        elif isinstance(shape, Cells):
            plot.add_patch(PathPatch(_path(shape.rectangles), label=shape.label, **_SHADE))
        elif len(shape.points):
            _dots(plot, shape)
    if scene.axes:
        plot.set(xlabel=scene.axes[0], ylabel=scene.axes[1])
        plot.margins(0.25)
        plot.autoscale_view()
        plot.set(**dict(zip(("xlim", "ylim"), scene.window, strict=False)))
        plot.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=scene.whole_x, min_n_ticks=1))
        if _is_line(scene):
            plot.set(yticks=[], ylim=(-1.6, 1.2))
            plot.spines.left.set_visible(False)
    else:
        plot.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), aspect="equal")
        plot.set_axis_off()


def _path(polygons: Sequence[Sequence[Pair]]) -> Path:
    return Path.make_compound_path(*(Path(np.array([*p, p[0]]), closed=True) for p in polygons if len(p)))


def _region(plot: Axes, region: Region) -> None:
    colour = _COLOURS[region.colour]
    plot.add_patch(
        PathPatch(
            _path([region.outline, region.hole[::-1]]),
            facecolor=to_rgba(colour, 0.45 if region.filled else 0),
            edgecolor=colour,
            linewidth=0 if region.filled else 1.4,
            label=region.label,
        )
    )


def _dots(plot: Axes, dots: Dots) -> None:
    x, y = np.array(dots.points, dtype=float).T
    areas = 18 * np.broadcast_to(dots.sizes or 1, len(x))
    colour = _COLOURS[dots.colour]
    paint: dict[str, Any] = {"color": colour}
    if dots.marker in ("ring", "square"):
        paint = {"facecolors": "none", "edgecolors": colour}
    plot.scatter(x, y, areas if dots.sizes else 18, marker=_MARKERS[dots.marker], linewidths=1.4, zorder=3, **paint)
    # An empty copy, so that the legend's marker has one size whatever the masses.
    plot.scatter([], [], 36, marker=_MARKERS[dots.marker], linewidths=1.4, label=dots.label, **paint)
    for *point, area, note in zip(x, y, areas, dots.notes, strict=False):
        below = (0, -max(12, 4 + area**0.5 / 2))
        plot.annotate(note, (point[0], point[1]), below, textcoords="offset points", ha="center", va="top", size=9.5)


def _chart(plot: Axes, chart: Chart) -> None:
    for series in chart.series:
        if isinstance(series, Curve):
            _curve(plot, series)
        else:
            _estimates(plot, series)
    plot.set(xlabel=chart.axes[0], ylabel=chart.axes[1])
    plot.margins(x=0.02)
    plot.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=chart.whole_x))
    if chart.floor:
        plot.set(yscale="log", ylim=(chart.floor, 2))
        plot.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}".replace("0.0001", "1e-04")))
        plot.yaxis.set_minor_formatter(NullFormatter())
    for rule in chart.rules:
        _rule(plot, rule)


def _curve(plot: Axes, curve: Curve) -> None:
    plot.plot(
        curve.x,
        curve.y,
        color=_COLOURS[curve.colour],
        label=curve.label,
        linestyle="--" if curve.style == "dashed" else "-",
        drawstyle="steps-post" if curve.style == "steps" else "default",
    )


def _estimates(plot: Axes, estimates: Estimates) -> None:
    colour = _COLOURS[estimates.colour]
    plot.vlines(estimates.x, estimates.low, estimates.high, color=colour, linewidth=1.2)
    plot.plot(estimates.x, estimates.y, "o", color=colour, markersize=4, markerfacecolor="white", label=estimates.label)


def _rule(plot: Axes, rule: Rule) -> None:
    line: dict[str, Any] = {"color": _COLOURS["grey"], "linewidth": 0.9, "linestyle": ":", "zorder": 0}
    text: dict[str, Any] = {"textcoords": "offset points", "size": 9.5, "va": "bottom"}
    if rule.axis == "x":
        plot.axvline(rule.value, **line)
        plot.annotate(rule.label, (rule.value, 1), (0, 2), ("data", "axes fraction"), ha="center", **text)
    else:
        plot.axhline(rule.value, **line)
        plot.annotate(rule.label, (1, rule.value), (0, 2), ("axes fraction", "data"), ha="right", **text)
