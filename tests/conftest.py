# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fixtures that any part may use."""

import tempfile

import pytest

FIGURES = []


@pytest.fixture
def figure():
    """Takes a line with a measurement, which is printed after the run even if the test passes."""
    return FIGURES.append


@pytest.fixture
def in_empty_folder(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.chdir(folder)
        yield


def pytest_terminal_summary(terminalreporter):
    for line in FIGURES:
        terminalreporter.line(line)
