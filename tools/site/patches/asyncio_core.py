"""Ships as asyncio/__init__.py: futures and tasks, without networking and processes."""

import sys
from types import SimpleNamespace

# `events` wants these only for the default arguments of abstract methods.
sys.modules["socket"] = SimpleNamespace(AF_UNSPEC=0, AI_PASSIVE=1)
sys.modules["subprocess"] = SimpleNamespace(PIPE=-1)
from asyncio import events

del sys.modules["socket"], sys.modules["subprocess"]

from asyncio.coroutines import *
from asyncio.events import *
from asyncio.exceptions import *
from asyncio.futures import *
from asyncio.locks import *
from asyncio.queues import *
from asyncio.tasks import *
from asyncio.timeouts import *

# Pyodide builds its own on each of these.
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
run = None
