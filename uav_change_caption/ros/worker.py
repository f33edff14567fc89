"""A thread with a bounded queue."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Worker(Generic[Item]):
    """Handles items in order on its own thread, which sleeps while there are none.

    When too many wait, `combine` makes one of the oldest two. An item that raises is counted,
    and its error goes to `on_failure`.
    """

    def __init__(
        self,
        handle: Callable[[Item], None],
        capacity: int,
        combine: Callable[[Item, Item], Item],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self.combined = 0
        self.failed = 0
        self._handle, self._capacity, self._combine = handle, capacity, combine
        self._on_failure = on_failure
        self._waiting: deque[Item] = deque()
        self._changed = threading.Condition()
        self._busy_since: float | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def busy_s(self) -> float:
        """How long the item in hand has taken so far."""
        since = self._busy_since
        return 0.0 if since is None else time.monotonic() - since

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def is_idle(self) -> bool:
        return self.drain(0)

    def put(self, item: Item) -> None:
        with self._changed:
            self._waiting.append(item)
            if len(self._waiting) > self._capacity:
                oldest = self._waiting.popleft()
                self._waiting[0] = self._combine(oldest, self._waiting[0])
                self.combined += 1
            self._changed.notify_all()

    def drain(self, timeout_s: float) -> bool:
        """Wait until all is handled, and return whether it is."""
        with self._changed:
            return self._changed.wait_for(
                lambda: not self._waiting and self._busy_since is None, timeout_s
            )

    def close(self, timeout_s: float) -> None:
        """Forget what waits, and give the item in hand some time to finish."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(timeout_s)

    def _run(self) -> None:
        while (item := self._take()) is not None:
            try:
                self._handle(item)
            except Exception as error:
                self._on_failure(error)
                self.failed += 1
            del item  # or its frames would be held until the next comes

    def _take(self) -> Item | None:
        with self._changed:
            self._busy_since = None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if self._closed:
                return None
            self._busy_since = time.monotonic()
            return self._waiting.popleft()
