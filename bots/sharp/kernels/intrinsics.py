"""Processor instructions that numba does not offer: counting bits, and arithmetic on whole rows of floats."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

instruction = cast(Callable[[Any], Callable[..., Any]], intrinsic(prefer_literal=True))


class Row(types.Type):  # type: ignore[misc]
    """A fixed number of floats, held in vector registers."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.vector = ir.VectorType(ir.FloatType(), width)
        super().__init__(f"Row({width})")


@register_model(Row)
class RowModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, row: Row) -> None:
        super().__init__(manager, row, row.vector)


@instruction
def count(_: Any, bits: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@instruction
def lowest(_: Any, bits: Any) -> Any:
    """The place of the lowest set bit."""
    return types.int64(types.int64), lambda context, builder, signature, args: builder.cttz(args[0], cgutils.false_bit)


@instruction
def highest(_: Any, bits: Any) -> Any:
    """The place of the highest set bit, or -1."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit


def _address(context: Any, builder: Any, signature: Any, args: Any, row: Row) -> Any:
    floats = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(floats, [args[1]]), row.vector.as_pointer())


@instruction
def load(_: Any, floats: Any, start: Any, width: Any) -> Any:
    """`floats[start : start + width]` as a row. The width must be a constant."""
    row = Row(width.literal_value)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args, row), align=4)

    return row(floats, types.int64, width), emit


@instruction
def store(_: Any, floats: Any, start: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args, row), align=4)

    return types.void(floats, types.int64, row), emit


@instruction
def add(_: Any, row: Any, other: Any) -> Any:
    return row(row, row), lambda context, builder, signature, args: builder.fadd(*args)


@instruction
def add_scaled(_: Any, row: Any, other: Any, scale: Any) -> Any:
    """`row + other * scale`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(row.vector(None), args[2], cgutils.int32_t(0))
        scales = builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, row.width)(None))
        return builder.fadd(args[0], builder.fmul(args[1], scales, flags=["contract"]), flags=["contract"])

    return row(row, row, types.float32), emit


@instruction
def where_positive(_: Any, test: Any, row: Any) -> Any:
    """`row` where `test` is above zero, and zero elsewhere."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        zeros = row.vector(None)
        return builder.select(builder.fcmp_ordered(">", args[0], zeros), args[1], zeros)

    return row(row, row), emit


@instruction
def dot(_: Any, row: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        terms, half = builder.fmul(*args), row.width // 2
        while half:
            places = ir.VectorType(cgutils.int32_t, half)
            low, high = (builder.shuffle_vector(terms, terms, places([*range(at, at + half)])) for at in (0, half))
            terms, half = builder.fadd(low, high), half // 2
        return builder.extract_element(terms, cgutils.int32_t(0))

    return types.float32(row, row), emit
