"""The time and memory that the worst files within their limits cost, each as a whole process.

`pinocchio --version` is measured beside them, as what any command costs.
"""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

KIB = 1024
RUNS = 3
ROW = "Żółty rower mojego sąsiada na śniegu;Zgubiona walizka w drodze do Gdańska;Pierwszy dzień;Nocny pociąg"
CYRILLIC_ROW = ";".join(["Поездка к морю со старым другом, которую ты не забудешь"] * 4)
COMMANDS = {"deck": ["deck"], "settings": ["play", "-", "--config"], "trace": ["detect"]}


def filled(piece: str, kib: int) -> bytes:
    return piece.encode() * (kib * KIB // len(piece.encode()) - 8)


def files() -> dict[tuple[str, str], bytes]:
    header = b"prompt 1,prompt 2,prompt 3,prompt 4"
    return {
        ("deck", "1,000 cards"): f"{ROW}\n".encode() * 1000,
        ("deck", "1,000 cards in Windows-1251"): f"{CYRILLIC_ROW}\n".encode("cp1251") * 1000,
        ("deck", "a header of commas"): header + filled(",", 250) + b"\n" + b"a,b,c,d\n" * 500,
        ("deck", "rows of names"): (b"prompt 1," * 600 + b"\n") * 48,
        ("deck", "every separator"): filled("a" + ",;|\t" * 8 + "\n", 256),
        ("deck", "quotes"): filled('"a' + " " * 30 + "\n", 256),
        ("deck", "comments"): filled("# 1 " + "a" * 30 + "\n", 256),
        ("deck", "empty lines"): filled("\n", 256),
        ("deck", "noise"): bytes(Random(0).choices(range(32, 256), k=256 * KIB)),
        ("settings", "one dotted key"): filled("a.", 64) + b"a=1",
        ("settings", "many dotted keys"): b"".join(b"k%d%s=1\n" % (at, b".a" * 15) for at in range(1600)),
        ("settings", "nested tables"): b"a=" + filled("{a=", 64),
        ("trace", "the longest header"): (b"#" + b" " * 4000 + b"a\n") * 260,
        ("trace", "the widest rows"): (b"1,2;" * 1000 + b"\n") * 260,
        ("trace", "the widest words"): (b"time 1 raw, " * 340 + b"\n") * 260,
        ("trace", "the widest titles"): (b"time,;|\t" * 500 + b"\n") * 260,
        ("trace", "one endless line"): b"1" * 2_000_000,
    }


def measure(arguments: list[str]) -> tuple[float, float, int]:
    """CPU seconds, peak MiB and the exit code."""
    null = subprocess.DEVNULL
    command = [sys.executable, "-m", "pinocchio_services", *arguments]
    process = subprocess.Popen(command, stdin=null, stdout=null, stderr=null)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / KIB, process.returncode


def report(name: str, arguments: list[str]) -> None:
    seconds, mib, code = sorted(measure(arguments) for _ in range(RUNS))[RUNS // 2]
    print(f"{name:<40}{seconds:5.2f} s {mib:4.0f} MiB  exit {code}")


if __name__ == "__main__":
    report("--version", ["--version"])
    with TemporaryDirectory() as folder:
        for (kind, name), content in files().items():
            (path := Path(folder, "file")).write_bytes(content)
            report(f"{kind}: {name}", [*COMMANDS[kind], str(path)])
