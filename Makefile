# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The commands that people type. The kernel's build reads Kbuild instead.
#
#   make [KDIR=DIR]                 the module, for the running kernel or DIR
#   make spxctl [ARCH=arm64]        build/ARCH/spxctl
#   make demo                       sign and verify a file through the keyring
#   make deb [ARCH=amd64]           Debian packages, in build/
#   make install, make uninstall    with DESTDIR, PREFIX and KDIR; see docs/install.md
#   make test [KSRC=DIR] [FULL=1]   the tests; see docs/testing.md
#   make test-enforce KSRC=DIR      module signatures on a kernel built from DIR
#   make test-install [SUITE=NAME]  the packages, in a Debian guest
#   make test-kernel KERNEL=NAME [KSRC=DIR]
#                                   KUnit and the selftests on one more kernel
#   make stress [MINUTES=N] [SEED=N]
#                                   everything at once, under the kernel's checkers
#   make fuzz                       the parsers under libFuzzer; see docs/fuzzing.md
#   make bench [FULL=1] [PEER=DIR]  modelled Cortex-A72 cycles
#   make lint                       every linter
#   make clean

# The kernel that was asked for. DKMS names it, and KDIR alone stands for its own.
wanted := $(or $(KERNELRELEASE),$(if $(KDIR),,$(shell uname -r)))
KDIR ?= /lib/modules/$(wanted)/build
PREFIX ?= /usr/local

ifeq ($(LLVM)$(filter aarch64-%,$(shell gcc -dumpmachine 2>/dev/null)),)
CROSS_COMPILE ?= aarch64-linux-gnu-
endif

KBUILD = -C "$(KDIR)" M="$(CURDIR)" ARCH=arm64 CROSS_COMPILE="$(CROSS_COMPILE)"
CHECK_BUILD = scripts/check-build "$(KDIR)" "$(if $(LLVM),,$(CROSS_COMPILE)gcc)" "$(wanted)"

release = $(or $(wanted),$(shell cut -sd\" -f2 "$(KDIR)/include/generated/utsrelease.h"))
INSTALLER = DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" RELEASE="$(release)" packaging/install

# Under sudo, build as the checkout's owner, who can then build again and clean.
AS_OWNER = $(shell [ "$$(id -u)" = 0 ] && [ ! -O . ] && owner=$$(id -nu "$$(stat -c %u .)") && \
	echo /sbin/runuser -u "$$owner" --)

export FULL KSRC PEER REFERENCE

.PHONY: all spxctl demo deb install uninstall test test-enforce test-install test-kernel \
	stress fuzz bench lint clean

all:
	@$(CHECK_BUILD)
	$(MAKE) $(KBUILD) modules

spxctl:
	@scripts/build-spxctl $(ARCH)

demo:
	@scripts/demo

deb:
	@packaging/build-deb $(ARCH)

install:
	@$(CHECK_BUILD)
	@$(INSTALLER) check
	$(AS_OWNER) $(MAKE) $(KBUILD) modules
	$(AS_OWNER) scripts/build-spxctl arm64
	@$(INSTALLER) all build/arm64/spxctl

uninstall:
	@$(INSTALLER) remove

test:
	@tests/run

test-enforce:
	@tests/enforce/check "$(KSRC)"

test-install:
	@tests/install/check $(SUITE)

test-kernel:
	@tests/rig/test-kernel "$(KERNEL)"

stress:
	@tests/stress/check $(if $(MINUTES),--minutes $(MINUTES)) $(if $(SEED),--seed $(SEED))

fuzz:
	@tests/fuzz/check

bench:
	@scripts/model/run

lint:
	@scripts/lint

clean:
	if [ -d "$(KDIR)" ]; then $(MAKE) $(KBUILD) clean; fi
	rm -rf build
