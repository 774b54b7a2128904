# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

spx-root := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))

# Out of tree, no Kconfig has run.
ifneq ($(KBUILD_EXTMOD),)
CONFIG_CRYPTO_SPHINCSPLUS := m
# The suites need the KUnit of 6.6 or later.
CONFIG_CRYPTO_SPHINCSPLUS_KUNIT_TEST := $(if $(CONFIG_KUNIT),$(shell \
	grep -qs KUNIT_CASE_SLOW $(srctree)/include/kunit/test.h && echo m))
endif

include $(spx-root)/compat/Kbuild.include
include $(spx-root)/sphincsplus/objects.mk

subdir-ccflags-y += -I$(spx-root)/include

obj-$(CONFIG_CRYPTO_SPHINCSPLUS) += sphincsplus.o

# The masked Keccak in NEON is only for comparison: see docs/side-channels.md.
sphincsplus-y += main.o cycle-counter.o $(spx-core) \
	$(filter-out %/keccak-masked-neon.o,$(spx-arch-$(SRCARCH))) $(spx-kernel)

ifneq ($(CONFIG_CRYPTO_SPHINCSPLUS_KUNIT_TEST),)
export CONFIG_CRYPTO_SPHINCSPLUS_KUNIT_TEST
obj-$(CONFIG_CRYPTO_SPHINCSPLUS_KUNIT_TEST) += kunit/
sphincsplus-y += sphincsplus/kernel/kunit-exports.o
subdir-ccflags-y += -DSPX_KUNIT
endif
