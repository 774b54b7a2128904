# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

ifeq ($(ARCH),arm64)
programs += keccak-kernel
$(O)/keccak-kernel: $(call objects,tests/keccak/kernel.o) $(library)
	$(link) $(static)
endif
