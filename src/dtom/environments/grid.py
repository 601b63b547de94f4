"""A grid world: cells that hold objects as bits, and the places of numbered agents."""

from __future__ import annotations

import math
import random as global_random
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

_TRIES_A_CELL = 5


@dataclass(unsafe_hash=True)
class Location:
    """It can be changed, as Java's can. `x, y = location` unpacks it."""

    x: int
    y: int

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y))

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def clone(self) -> Location:
        return Location(self.x, self.y)

    def distance(self, other: Location) -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)

    distance_manhattan = distance

    def distance_euclidean(self, other: Location) -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def distance_chebyshev(self, other: Location) -> int:
        return max(abs(self.x - other.x), abs(self.y - other.y))

    max_border = distance_chebyshev

    def is_neighbour(self, other: Location) -> bool:
        """Diagonals count, and so does the cell itself."""
        return self.distance_chebyshev(other) <= 1

    is_neigbour = is_neighbour  # as Jason spells it

    def is_in_area(self, area: Area | Location, bottom_right: Location | None = None) -> bool:
        corners = (area.tl, area.br) if isinstance(area, Area) else (area, bottom_right or area)
        return Area(*corners).contains(self)


Cell: TypeAlias = Location | int
"""A method that takes a cell takes a `Location`, or x and y."""


@dataclass(init=False, unsafe_hash=True)
class Area:
    """From its top left corner to its bottom right, both included."""

    tl: Location
    br: Location

    def __init__(self, *corners: Cell) -> None:
        half = len(corners) // 2
        self.tl, self.br = Location(*_xy(corners[:half])), Location(*_xy(corners[half:]))

    def __str__(self) -> str:
        return f"{self.tl}:{self.br}"

    def contains(self, cell: Location) -> bool:
        return self.tl.x <= cell.x <= self.br.x and self.tl.y <= cell.y <= self.br.y

    def center(self) -> Location:
        return Location((self.tl.x + self.br.x) // 2, (self.tl.y + self.br.y) // 2)

    def chebyshev_distance_to_border(self, cell: Location) -> int:
        if self.contains(cell):
            return 0
        across = min(abs(corner.x - cell.x) for corner in (self.tl, self.br))
        return max(across, min(abs(corner.y - cell.y) for corner in (self.tl, self.br)))


def _xy(cell: tuple[Cell, ...]) -> tuple[int, int]:
    x, y = cell if len(cell) == 2 else cell[0]  # type: ignore[misc]
    return int(x), int(y)  # type: ignore[arg-type]


class GridWorldModel:
    """Name your objects in capitals, with the values 8, 16, 32... (0, 0) is the top left."""

    CLEAN = 0
    AGENT = 2
    OBSTACLE = 4

    def __init__(self, width: int, height: int, agents: int = 0, random: Random | None = None):
        """With no `random`, it draws a seed from Python's own."""
        if min(width, height) < 1 or agents < 0:
            raise ValueError(f"a grid cannot be {width} by {height} with {agents} agents")
        self.width = width
        self.height = height
        self.data = [[self.CLEAN] * height for _ in range(width)]
        self.ag_pos = [Location(-1, -1) for _ in range(agents)]
        self.random = random or Random(global_random.getrandbits(64))

    def get_width(self) -> int:
        return self.width

    def get_height(self) -> int:
        return self.height

    def get_nb_of_ags(self) -> int:
        return len(self.ag_pos)

    def in_grid(self, *cell: Cell) -> bool:
        x, y = _xy(cell)
        return 0 <= x < self.width and 0 <= y < self.height

    def has_object(self, value: int, *cell: Cell) -> bool:
        x, y = _xy(cell)
        return 0 <= x < self.width and 0 <= y < self.height and self.data[x][y] & value != 0

    def count_objects(self, value: int) -> int:
        return sum(1 for column in self.data for held in column if held & value)

    def _inside(self, cell: tuple[Cell, ...]) -> tuple[int, int]:
        """Python would take a negative number from the other edge."""
        x, y = _xy(cell)
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"{x},{y} is outside the {self.width} by {self.height} grid")
        return x, y

    def set(self, value: int, *cell: Cell) -> None:
        x, y = self._inside(cell)
        self.data[x][y] = value

    def add(self, value: int, *cell: Cell) -> None:
        x, y = self._inside(cell)
        self.data[x][y] |= value

    def remove(self, value: int, *cell: Cell) -> None:
        x, y = self._inside(cell)
        self.data[x][y] &= ~value

    def remove_all(self, value: int) -> None:
        for column in self.data:
            column[:] = [held & ~value for held in column]

    def add_wall(self, x1: int, y1: int, x2: int, y2: int) -> None:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                self.add(self.OBSTACLE, x, y)

    def set_ag_pos(self, agent: int, *cell: Cell) -> None:
        """As in Jason, the cell that it leaves loses `AGENT` even if another agent is there."""
        if not 0 <= agent < len(self.ag_pos):
            raise IndexError(f"there is no agent {agent} in a grid of {len(self.ag_pos)} agents")
        x, y = self._inside(cell)
        if (old := self.get_ag_pos(agent)) is not None:
            self.remove(self.AGENT, old)
        self.ag_pos[agent] = Location(x, y)
        self.add(self.AGENT, x, y)

    def get_ag_pos(self, agent: int) -> Location | None:
        """A copy; None if the agent has no place."""
        is_placed = 0 <= agent < len(self.ag_pos) and self.ag_pos[agent].x != -1
        return self.ag_pos[agent].clone() if is_placed else None

    def get_ag_at_pos(self, *cell: Cell) -> int:
        """-1 if there is none."""
        place = Location(*_xy(cell))
        return self.ag_pos.index(place) if place in self.ag_pos else -1

    def is_free(self, *cell: Cell) -> bool:
        """Of obstacles and agents; or of the object that is given before the cell."""
        value = self.OBSTACLE | self.AGENT
        has_value = len(cell) == 3 or not isinstance(cell[-1], int | float)
        if has_value and len(cell) > 1 and isinstance(cell[0], int):
            value, cell = cell[0], cell[1:]
        return self.in_grid(*cell) and not self.has_object(value, *cell)

    def is_free_of_obstacle(self, *cell: Cell) -> bool:
        return self.is_free(self.OBSTACLE, *cell)

    def get_free_pos(self, value: int = OBSTACLE | AGENT) -> Location | None:
        """A random cell without that object; None if many tries find none."""
        for _ in range(self.width * self.height * _TRIES_A_CELL):
            cell = Location(self.random.randrange(self.width), self.random.randrange(self.height))
            if self.is_free(value, cell):
                return cell
        return None
