#!/usr/bin/env python3
"""Prove the RAM and flash budgets from a linked image.

The worst stack is found by following every branch of the disassembly: the
deepest path from main, plus the deepest interrupt. Anything that would make
that bound unsound fails the check.
"""

import argparse
import re
import sys

from listing import Listing, Unprovable, run
from stack import RETURN_ADDRESS, Stack, Usage

RAM_LIMIT = 1280
FLASH_LIMIT = 30720  # what the old Nano's bootloader leaves
BANNED = {
    "malloc": r"(m|c|re)alloc|free",
    "floating point": r"__fp_\w+|__\w+[sd]f\d?|__fix\w*[sd]f\w+",
    "printf": r"\w*printf\w*",
}


def refuse_banned(elf: str) -> None:
    for line in run("avr-nm", elf).splitlines():
        symbol = line.split()[-1]
        for what, pattern in BANNED.items():
            if re.fullmatch(pattern, symbol):
                raise Unprovable(f"{what} ({symbol})")


def deepest_interrupt(stack: Stack) -> Usage:
    deepest = Usage(0, ["none"])
    for name, address in stack.listing.labels.items():
        if re.fullmatch(r"__vector_\d+", name):
            usage = stack.usage(address)
            if usage.enables_interrupts:
                raise Unprovable(f"nested interrupts in {name}")
            if RETURN_ADDRESS + usage.depth > deepest.depth:
                deepest = Usage(RETURN_ADDRESS + usage.depth, usage.path)
    return deepest


def check(elf: str) -> bool:
    refuse_banned(elf)
    listing = Listing(elf)
    if "main" not in listing.labels:
        raise Unprovable("no symbol for main; use the unstripped nim.elf")
    proof = Stack(listing)
    program = proof.usage(listing.labels["main"])
    interrupt = deepest_interrupt(proof)
    stack = RETURN_ADDRESS + program.depth + interrupt.depth
    text, data, bss = map(
        int, run("avr-size", elf).splitlines()[1].split()[:3])
    ram, flash = data + bss + stack, text + data
    print(f"static {data + bss}")
    print(f"stack {stack} ({' > '.join(program.path + interrupt.path)})")
    print(f"ram {ram} of {RAM_LIMIT}")
    print(f"flash {flash} of {FLASH_LIMIT}")
    for what, used, limit in (("RAM", ram, RAM_LIMIT),
                              ("flash", flash, FLASH_LIMIT)):
        if used > limit:
            print(f"budget: {elf} is {used - limit} bytes over in {what}",
                  file=sys.stderr)
    return ram <= RAM_LIMIT and flash <= FLASH_LIMIT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("elf")
    elf = parser.parse_args().elf
    try:
        return 0 if check(elf) else 1
    except Unprovable as reason:
        print(f"budget: {elf} has {reason}", file=sys.stderr)
    except OSError as reason:
        print(f"budget: cannot read {elf}: {reason}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
