"""Classmark without a window. Start at `engine.workspace`."""

import os

# These libraries report on their use unless the variables are set before they load. Every process of ours imports
# this package first: the window, the command line, the readers and users' scripts.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
