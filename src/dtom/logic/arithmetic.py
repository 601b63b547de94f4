"""Jason's arithmetic, which is Java's on doubles. Whole numbers stay exact up to 2**63."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TypeAlias

Number: TypeAlias = int | float

LARGEST_EXACT = 2**63


def _multiply(left: Number, right: Number) -> Number:
    product = left * right
    return product if -LARGEST_EXACT < product < LARGEST_EXACT else float(left) * right


def _divide(left: Number, right: Number) -> Number:
    if not right:
        return math.copysign(math.inf, right) * left
    quotient = left / right
    is_whole = quotient.is_integer() and abs(quotient) < LARGEST_EXACT
    return int(quotient) if is_whole else quotient


def _whole_quotient(left: Number, right: Number) -> Number:
    """Rounds toward zero."""
    if not math.isfinite(left) or not math.isfinite(right) or not int(right):
        return math.nan
    quotient = abs(int(left)) // abs(int(right))
    return quotient if (left < 0) == (right < 0) else -quotient


def _remainder(left: Number, right: Number) -> Number:
    """Has the sign of the left operand."""
    if not right:
        return math.nan
    return left % abs(right) if left >= 0 else -(-left % abs(right))


def _power(base: Number, exponent: Number) -> Number:
    try:
        power = math.pow(base, exponent)
    except OverflowError:
        return -math.inf if base < 0 and exponent % 2 == 1 else math.inf
    except ValueError:
        return math.nan if base else math.inf
    if type(base) is int and type(exponent) is int and exponent >= 0 and abs(power) < LARGEST_EXACT:
        return int(base**exponent)
    return power


OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiply,
    "/": _divide,
    "div": _whole_quotient,
    "mod": _remainder,
    "**": _power,
}
