# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The programs that scripts/model/hashes.py runs, for arm64.

ifeq ($(ARCH),arm64)
programs += model-hashes model-hash-sections
$(O)/model-hashes: $(call objects,scripts/model/hashing/ours.o) $(library)
	$(link) -static

$(O)/model-hash-sections: $(call objects,$(addprefix scripts/model/hashing/,ours.o sections.o)) $(library)
	$(link) -static -Wl,--wrap=spx_simd_wipe

# Linux's own drivers, from the 6.12 tree in LINUX and with the kernel's flags.
# They are always built afresh: make cannot see that the tree has changed.
hash-peers := $(O)/hash-peers
hash-peers-stubs := asm/byteorder asm/hwcap asm/neon asm/simd crypto/internal/hash \
	crypto/internal/simd linux/init linux/module

.PHONY: model-hash-peers
model-hash-peers:
	mkdir -p $(addprefix $(hash-peers)/,asm crypto/internal linux)
	touch $(hash-peers-stubs:%=$(hash-peers)/%.h)
	cp $(patsubst %,"$(LINUX)"/include/crypto/%.h,sha2 sha256_base sha3) $(hash-peers)/crypto
	perl "$(LINUX)"/arch/arm64/crypto/sha512-armv8.pl void $(hash-peers)/sha256-core.S
	$(CC) -D__KERNEL__ -c -o $(hash-peers)/sha256-core.o $(hash-peers)/sha256-core.S
	$(CC) -std=gnu11 -D_GNU_SOURCE -O2 -mgeneral-regs-only -ffixed-x18 -fno-strict-aliasing \
		-fno-omit-frame-pointer -fno-strict-overflow -static -Wl,-z,noexecstack \
		-I$(hash-peers) -I$(root)/lib/shim -I$(root) \
		-include $(root)/scripts/model/hashing/kernel-api.h -o $(O)/$@ \
		$(root)/scripts/model/hashing/peers.c $(hash-peers)/sha256-core.o \
		"$(LINUX)"/arch/arm64/crypto/sha256-glue.c "$(LINUX)"/crypto/sha3_generic.c
endif
