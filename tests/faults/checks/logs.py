"""What the processes said. A bug is answered with 503, like an outage, so only its log tells."""

import json
import re

FAILURES = ("error", "critical")
# gunicorn and the interpreter write plain text.
PLAIN_FAILURES = ("Traceback (most recent call last)", "[ERROR]", "[CRITICAL]")


def nothing_unforeseen(name, output):
    """An outage is foreseen, and worth a warning. It is no reason for an error or a traceback."""
    for line in output.splitlines():
        try:
            fields = json.loads(line)
        except ValueError:
            if any(sign in line for sign in PLAIN_FAILURES):
                yield f"{name} wrote: {line}"
            continue
        if fields.get("level") in FAILURES or "exception" in fields:
            causes = re.findall(r"^[\w.]+(?:: .*)?$", fields.get("exception", ""), re.MULTILINE)
            yield " ".join([f"{name} logged: {fields['event']}", *causes[-1:]])
