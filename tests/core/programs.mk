# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

# The KUnit suites that need no kernel, and those here, which look inside the core.
suites := $(call objects,tests/core/runner.o kunit/support.o \
	$(patsubst %,kunit/%-test.o,interface answers legacy masked family backend) \
	$(patsubst $(root)/%.c,%.o,$(wildcard $(root)/tests/core/*-test.c)))
$(suites): flags += -I$(root)/tests/core

programs += test-suites
$(O)/test-suites: $(suites) $(call objects,selftests/tap.o) $(library)
	$(link) $(static)
