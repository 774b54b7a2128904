# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Under tools/testing/selftests this uses the kernel's lib.mk. Anywhere else it
# has the same targets: all, run_tests, install (INSTALL_PATH=DIR) and clean.

TEST_PROGS := $(filter-out run.sh,$(shell find *.sh -perm -u+x))
TEST_FILES := $(filter-out run.sh $(TEST_PROGS),$(wildcard *.sh))
TEST_GEN_FILES := syscalls pmccntr alg-digest

CFLAGS += -O2 -Wall

ifneq ($(wildcard ../lib.mk),)
include ../lib.mk
else
OUTPUT ?= .
ifeq ($(origin CC),default)
CC := $(CROSS_COMPILE)gcc
endif

.PHONY: all run_tests install clean

all: $(TEST_GEN_FILES:%=$(OUTPUT)/%)

run_tests: all
	@SPX_SYSCALLS=$(abspath $(OUTPUT))/syscalls SPX_PMCCNTR=$(abspath $(OUTPUT))/pmccntr \
		SPX_ALG_DIGEST=$(abspath $(OUTPUT))/alg-digest ./run.sh $(TEST_PROGS)

install: all
	$(if $(INSTALL_PATH),,$(error set INSTALL_PATH to the folder to install into))
	install -D -t "$(INSTALL_PATH)" run.sh $(TEST_PROGS) $(TEST_GEN_FILES:%=$(OUTPUT)/%)
	install -m 644 -t "$(INSTALL_PATH)" $(TEST_FILES) config settings

clean:
	$(RM) $(TEST_GEN_FILES:%=$(OUTPUT)/%)

$(OUTPUT)/alg-digest: alg-digest.c
	$(CC) $(CFLAGS) $(LDFLAGS) $< -o $@

$(OUTPUT)/pmccntr: pmccntr.c
	$(CC) $(CFLAGS) $(LDFLAGS) $< -o $@
endif

$(OUTPUT)/syscalls: syscalls.c harness.c forms.c access.c options.c payloads.c signatures.c \
		   tap.c harness.h forms.h tap.h
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.c,$^) -o $@
