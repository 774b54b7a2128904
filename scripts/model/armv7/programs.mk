# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

ifeq ($(ARCH),armhf)
programs += model-armv7
$(O)/model-armv7: $(call objects,scripts/model/armv7/ours.o scripts/model/signing/core.o) $(library)
	$(link) -static -Wl,--wrap=spx_chosen_backends

# As model-openssl in ../signing/programs.mk.
.PHONY: model-armv7-openssl
model-armv7-openssl:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -Wall -O2 -static -o $(O)/$@ $(root)/scripts/model/armv7/openssl.c \
		"$(SYSROOT)/usr/lib/arm-linux-gnueabihf/libcrypto.a"
endif
