"""The rote command, packaged for pip. It has no Python API."""
