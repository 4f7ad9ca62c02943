"""The process that holds SymPy. It reads pickled jobs from its parent, and answers each with a line of JSON."""

import json
import pickle
import pkgutil
import signal
import sys
from contextlib import suppress

MAX_MEMORY_BYTES = 768 * 2**20


def main() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses the one on memory
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    import sympy

    sympy.factor(sympy.Symbol("x") ** 2 - 1)  # SymPy loads much of itself at the first use
    alarm = getattr(signal, "alarm", lambda seconds: 0)  # ends a job that hangs even if the parent was killed
    print(flush=True)
    while True:
        try:
            job, args, seconds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        alarm(int(seconds) + 2)
        try:
            reply = json.dumps({"result": pkgutil.resolve_name(job)(*args)})
        except Exception as error:  # SymPy has many ways to give up
            reply = json.dumps({"error": f"{type(error).__name__}: {error}"})
        alarm(0)
        print(reply, flush=True)


if __name__ == "__main__":
    main()
