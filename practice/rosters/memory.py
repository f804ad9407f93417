"""A ceiling on this process's memory, by whichever means the system has."""

import os
import sys

if sys.platform == "win32":
    import ctypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        class _Basic(ctypes.Structure):
            _fields_ = (
                ("times", ctypes.c_int64 * 2),
                ("flags", ctypes.c_uint32),
                ("working_set", ctypes.c_size_t * 2),
                ("processes", ctypes.c_uint32),
                ("affinity", ctypes.c_size_t),
                ("classes", ctypes.c_uint32 * 2),
            )

        _fields_ = (
            ("basic", _Basic),
            ("io", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def limit_memory(limit: int) -> None:
        extended_limits, limit_process_memory, this_process = 9, 0x100, ctypes.c_void_p(-1)
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(process_memory=limit)
        limits.basic.flags = limit_process_memory
        kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)

else:
    import resource
    import threading
    import time

    def limit_memory(limit: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would keep the upload
        if sys.platform == "darwin":  # macOS does not enforce RLIMIT_AS
            watch_memory(limit)
        else:
            hard = resource.getrlimit(resource.RLIMIT_AS)[1]
            limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))

    def watch_memory(limit: int) -> None:
        """Ends the process once it has used `limit` bytes."""
        unit = 1 if sys.platform == "darwin" else 1024

        def watch() -> None:
            while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit < limit:
                time.sleep(0.005)
            os._exit(2)

        threading.Thread(target=watch, daemon=True).start()
