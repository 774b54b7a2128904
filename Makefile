# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The commands that people type. The kernel's build reads Kbuild instead.
# "make help" prints the lines that start with ##.

##   make [KDIR=DIR]                   the module, for the running kernel or DIR
##   make spxctl [ARCH=arm64|armhf]    build/ARCH/spxctl
##   make lib [ARCH=arm64|armhf]       libsphincsplus and the OpenSSL provider, in build/ARCH
##   make demo [ARCH=armhf]            sign and verify a file through the keyring (2 min)
##   make deb [ARCH=armhf|amd64]       Debian packages, in build/ (1 min)
##   make install, make uninstall      with DESTDIR, PREFIX and KDIR; see docs/install.md
##   make clean                        remove what was built in this folder
##   make help                         this list
##
##   make test [KSRC=DIR] [FULL=1]     host tests, selftests and KUnit (15 min, then 8)
##   make kunit                        only the KUnit suites, in QEMU (7 min)
##   make selftests                    only the selftests, in QEMU (3 min)
##   make test-all [VECTORS=DIR]       every part of tests/ but the manual ones (45 min)
##   make test-armv7                   32-bit Arm: KUnit, selftests and a Pi 2's board (30 min)
##   make test-kernel KERNEL=NAME [KSRC=DIR]
##                                     KUnit and the selftests on one more kernel (20 to 60 min)
##   make test-enforce KSRC=DIR        module signatures and verity, on a kernel from DIR (10 to 30 min)
##   make test-install [SUITE=NAME]    the packages, in a Debian guest (25 min)
##   make stress [MINUTES=N] [SEED=N]  everything at once, under the kernel's checkers (15 min)
##   make fuzz                         the parsers under libFuzzer (2 min)
##   make bench [FULL=1] [PEER=DIR] [REFERENCE=DIR]
##                                     modelled Arm and measured x86-64 speed (15 min)
##   make lint                         every linter (4 min)
##
## Times are rough, for a first run on two cores. docs/testing.md describes the tests.

# The kernel that was asked for. DKMS names it, and KDIR alone stands for its own.
wanted := $(or $(KERNELRELEASE),$(if $(KDIR),,$(shell uname -r)))
KDIR ?= /lib/modules/$(wanted)/build
PREFIX ?= /usr/local

# The headers say whether that kernel is a 32-bit one.
bits32 := $(shell grep -sx CONFIG_ARM=y "$(KDIR)/include/config/auto.conf")
arch := $(if $(bits32),armhf,arm64)

ifeq ($(LLVM)$(filter $(arch),$(shell scripts/host-arch 2>/dev/null)),)
CROSS_COMPILE ?= $(if $(bits32),arm-linux-gnueabihf-,aarch64-linux-gnu-)
endif

KBUILD = -C "$(KDIR)" M="$(CURDIR)" ARCH=$(arch:hf=) CROSS_COMPILE="$(CROSS_COMPILE)"
CHECK_BUILD = scripts/check-build "$(KDIR)" "$(if $(LLVM),,$(CROSS_COMPILE)gcc)" "$(wanted)"

release = $(or $(wanted),$(shell cut -sd\" -f2 "$(KDIR)/include/generated/utsrelease.h"))
INSTALLER = DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" RELEASE="$(release)" packaging/install

# Under sudo, build as the checkout's owner, who can then build again and clean. The owner
# may have no sudo of their own, so root installs any packages first.
AS_OWNER = $(shell [ "$$(id -u)" = 0 ] && [ ! -O . ] && owner=$$(id -nu "$$(stat -c %u .)") && \
	echo /sbin/runuser -u "$$owner" --)

export CASES FULL KSRC PEER REFERENCE VECTORS

.PHONY: all spxctl lib demo deb install uninstall help test test-all kunit selftests \
	test-armv7 test-enforce test-install test-kernel stress fuzz bench lint clean

all:
	@$(CHECK_BUILD)
	$(MAKE) $(KBUILD) modules

spxctl:
	@scripts/build-spxctl $(ARCH)

lib:
	@scripts/build-spxctl "$(ARCH)" lib

demo:
	@scripts/demo $(ARCH)

deb:
	@packaging/build-deb $(ARCH)

install:
	@$(CHECK_BUILD)
	@$(INSTALLER) check
	@scripts/build-spxctl $(arch) --packages
	$(AS_OWNER) $(MAKE) $(KBUILD) modules
	$(AS_OWNER) scripts/build-spxctl $(arch) lib
	@$(INSTALLER) all build/$(arch)

uninstall:
	@$(INSTALLER) remove

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

test:
	@echo "On two idle cores this takes under 15 minutes the first time, and under 8 after that."
	@tests/run --tier test

test-all:
	@tests/run --tier test ci all

kunit selftests:
	@tests/run $@

test-armv7:
	@tests/run armv7 armv7-systems armv7-slow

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
	rm -rf build
	if [ -d "$(KDIR)" ]; then scripts/check-path && $(MAKE) $(KBUILD) clean; fi
