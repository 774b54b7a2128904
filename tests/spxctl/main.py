# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Runs the test_ functions whose names contain the argument, or all; prints TAP."""

import sys

import support
import test_cms
import test_hostile
import test_keys
import test_limits
import test_modules
import test_signing
import test_usage

cases = [(f"{module.__name__[5:]}: {name[5:].replace('_', ' ')}", function)
         for module in (test_usage, test_keys, test_signing, test_cms, test_modules, test_limits,
                        test_hostile)
         for name, function in vars(module).items() if name.startswith("test_")]
wanted = [case for case in cases if "".join(sys.argv[1:]) in case[0]]
sys.exit(support.tap(wanted, support.samples()))
