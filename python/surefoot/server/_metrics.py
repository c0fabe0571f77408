"""What the server counts, for Prometheus."""

import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

#: With this variable set, prometheus_client keeps each process's figures in that folder.
FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self.requests = Counter("surefoot_requests", "Requests ended", ["route", "status"], registry=own)
        self.seconds = Histogram(
            "surefoot_request_seconds", "Time to a reply's end", ["route"], registry=own, buckets=_SECONDS
        )
        self.pending = Gauge(
            "surefoot_pending_requests", "Requests in progress", registry=own, multiprocess_mode="livesum"
        )
        self.verdicts = Counter("surefoot_verdicts", "Answers checked", ["route", "verdict"], registry=own)
        self.halts = Counter("surefoot_halts", "Answers cut short or blocked", ["route"], registry=own)

    def exposition(self) -> bytes:
        if FOLDER_VARIABLE not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)
