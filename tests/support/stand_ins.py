"""Models that give a set reply, for what a real one cannot be made to do on demand."""

import os
import threading

import numpy as np

ENTAILS, NEUTRAL, CONTRADICTS = (0.98, 0.01, 0.01), (0.01, 0.98, 0.01), (0.01, 0.01, 0.98)


class Fixed:
    batch_size = 1

    def __init__(self, reply=ENTAILS):
        self.reply = reply
        self.pairs = []

    def predict(self, pairs):
        self.pairs += pairs
        return np.array([self.reply] * len(pairs), np.float32)


class Gated(Fixed):
    """Holds every call until `gate` is set."""

    def __init__(self):
        super().__init__()
        self.gate = threading.Event()
        self.entered = threading.Semaphore(0)

    def predict(self, pairs):
        self.entered.release()
        assert self.gate.wait(30)
        return super().predict(pairs)


class ByWord:
    """Entails everything, except a hypothesis that has the word WRONG or UNKNOWN."""

    def predict(self, pairs):
        replies = [CONTRADICTS if "WRONG" in h else NEUTRAL if "UNKNOWN" in h else ENTAILS for _, h in pairs]
        return np.array(replies, np.float32)


class Fatal(ByWord):
    """Kills the first process, other than `spared`, in which it reads `words`."""

    def __init__(self, words, marker, spared, signal):
        self.words, self.marker, self.spared, self.signal = words, marker, spared, signal

    def predict(self, pairs):
        if os.getpid() != self.spared and any(self.words in h for _, h in pairs) and not self.marker.exists():
            self.marker.touch()
            os.kill(os.getpid(), self.signal)
        return super().predict(pairs)
