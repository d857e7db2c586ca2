"""What a process uses, and how evenly it draws. The probes share this."""

import ctypes
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

Report = dict[str, float | None]


@dataclass(frozen=True)
class Usage:
    """Of a process so far, all threads together."""

    processor_s: float
    voluntary_switches: int
    resident_kb: int


def usage(pid: int) -> Usage:
    # /proc counts in hundredths of a second, which is too coarse for a few percent of a core.
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        sys.exit(f"process {pid}: {os.strerror(error)}")
    process = Path(f"/proc/{pid}")
    switches = (status(task, "voluntary_ctxt_switches") for task in (process / "task").iterdir())
    return Usage(time.clock_gettime(clock.value), sum(switches), status(process, "VmRSS"))


def status(folder: Path, field: str) -> int:
    lines = (folder / "status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def report(before: Usage, after: Usage, frame_times: list[float], seconds: float) -> Report:
    cpu = after.processor_s - before.processor_s
    gaps = sorted(b - a for a, b in pairwise(frame_times))
    wakeups = max(0, after.voluntary_switches - before.voluntary_switches)
    return {
        "fps": round(len(frame_times) / seconds, 1),
        "gap_p99_ms": round(gaps[int(len(gaps) * 0.99)] * 1000, 1) if gaps else None,
        "gap_max_ms": round(gaps[-1] * 1000, 1) if gaps else None,
        "cpu_pct": round(100 * cpu / seconds, 2),
        "cpu_ms_frame": round(1000 * cpu / len(frame_times), 2) if frame_times else None,
        "wakeups_s": round(wakeups / seconds, 1),
        "rss_mb": round(after.resident_kb / 1024),
    }


def program_environment(home: str) -> dict[str, str]:
    """With an empty home folder, and no accessibility bus."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
    environment |= {"HOME": home, "XDG_RUNTIME_DIR": home, "NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
    # Keep compiled shaders between runs, as a player's machine does.
    environment["XDG_CACHE_HOME"] = str(Path(tempfile.gettempdir()) / f"xprobe-cache-{os.getuid()}")
    return environment
