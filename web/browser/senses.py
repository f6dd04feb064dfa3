"""Sound and vibration. The two instruments are a rustle of filtered noise, and a chime."""

import random
from functools import cache
from typing import Any

import js

from .dom import has_been_used, is_used_by_finger, js_value

_NOISE_SAMPLES, _NOISE_RATE = 6000, 24_000
_ATTACK_SECONDS = 0.004
_SILENCE = 0.001
# Of a struck bar: each partial's pitch, loudness and length, as shares of the first's.
_PARTIALS = ((1, 1, 1), (4, 0.2, 0.25))


@cache
def _context() -> Any:
    return js.AudioContext.new()


@cache
def _noise() -> Any:
    noise = _context().createBuffer(1, _NOISE_SAMPLES, _NOISE_RATE)
    samples = [byte / 128 - 1 for byte in random.randbytes(_NOISE_SAMPLES)]
    noise.copyToChannel(js.Float32Array.new(js_value(samples)), 0)
    return noise


def wake() -> None:
    """Allowed only in answer to a gesture. After a screen lock, iOS needs it again."""
    if has_been_used() and _context().state != "running":
        _context().resume()


def is_awake() -> bool:
    return bool(_context.cache_info().currsize)


def rustle(at: float, seconds: float, from_hertz: float, to_hertz: float, loudness: float) -> None:
    """No two are quite alike."""
    context, chance = _context(), random.random()
    start, pitch = context.currentTime + at, 0.9 + chance / 5
    noise, band = context.createBufferSource(), context.createBiquadFilter()
    noise.buffer = _noise()
    band.type = "bandpass"
    band.frequency.setValueAtTime(from_hertz * pitch, start)
    band.frequency.exponentialRampToValueAtTime(to_hertz * pitch, start + seconds)
    noise.connect(band).connect(_fading(start, seconds, loudness))
    noise.start(start, chance / 10, seconds)


def chime(at: float, seconds: float, hertz: float, loudness: float) -> None:
    context = _context()
    start = context.currentTime + at
    for pitch, strength, length in _PARTIALS:
        tone = context.createOscillator()
        tone.frequency.value = hertz * pitch
        tone.connect(_fading(start, seconds * length, loudness * strength))
        tone.start(start)
        tone.stop(start + seconds * length)


def _fading(start: float, seconds: float, loudness: float) -> Any:
    node = _context().createGain()
    node.gain.value = 0
    node.gain.setValueAtTime(0, start)
    node.gain.linearRampToValueAtTime(loudness, start + _ATTACK_SECONDS)
    node.gain.exponentialRampToValueAtTime(max(_SILENCE, loudness / 30), start + seconds * 0.9)
    node.gain.linearRampToValueAtTime(0, start + seconds)
    node.connect(_context().destination)
    return node


@cache
def can_vibrate() -> bool:
    """Desktop browsers and Firefox for Android have the function too, with nothing behind it."""
    is_firefox = "Firefox/" in js.navigator.userAgent
    return hasattr(js.navigator, "vibrate") and is_used_by_finger() and not is_firefox


def vibrate(pulses: tuple[int, ...]) -> None:
    if pulses and can_vibrate() and has_been_used():
        js.navigator.vibrate(js_value(pulses))
