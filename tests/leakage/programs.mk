# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

ifeq ($(ARCH),arm64)
programs += masked-kernel
$(O)/masked-kernel: $(call objects,tests/leakage/kernel.o sphincsplus/hash/keccak-masked-generic.o \
	sphincsplus/arch/arm64/keccak-masked-scalar.o sphincsplus/arch/arm64/keccak-masked-neon.o)
	$(CC) $(LDFLAGS) -Wl,-z,noexecstack -o $@ $^ $(static)
endif

# Nearly all its time goes into counting bits, and it runs where it is built.
ifeq ($(ARCH),$(host))
programs += masked-leakage
leakage-objects := $(call objects,tests/leakage/leakage.o tests/leakage/machine.o)
$(leakage-objects): override CFLAGS += -O3 -march=native
$(O)/masked-leakage: $(leakage-objects)
	$(CC) $(flags) $(LDFLAGS) -o $@ $^ -lm
endif
