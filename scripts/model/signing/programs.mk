# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The programs that scripts/model/ runs. Most are for arm64.

model = $(call objects,$(1:%=scripts/model/signing/%.o)) $(library)
with-openssl = --sysroot="$(SYSROOT)" -I"$(SYSROOT)/usr/include" \
	-I"$(SYSROOT)/usr/include/$(1)-linux-gnu" -B"$(SYSROOT)/usr/lib/$(1)-linux-gnu" \
	-lcrypto -lz -lzstd

programs += model-signatures
$(O)/model-signatures: $(call model,signatures core)
	$(link) $(static)

ifeq ($(ARCH),x86_64)
programs += timed-core
$(O)/timed-core: $(call model,timings signer-core core)
	$(link)

programs += timed-library
$(O)/timed-library: $(call objects,$(addprefix scripts/model/signing/,timings.o signer-library.o)) \
		    $(O)/libsphincsplus.so
	$(CC) $(LDFLAGS) $(flags) -o $@ $^ -Wl,-rpath,$(O)

# For a provider, with the shared libcrypto in OPENSSL: see tests/rig/openssl.
.PHONY: timed-evp
timed-evp:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -Wall -O2 -o $(O)/$@ \
		$(addprefix $(root)/scripts/model/signing/,timings.c signer-openssl.c) \
		$$(PKG_CONFIG_PATH="$(OPENSSL)" pkg-config --cflags --libs libcrypto)

# As model-openssl below.
.PHONY: timed-openssl
timed-openssl:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -Wall -O2 -static -o $(O)/$@ \
		$(addprefix $(root)/scripts/model/signing/,timings.c signer-openssl.c) \
		$(call with-openssl,x86_64)
endif

ifeq ($(ARCH),arm64)
model-plain := model-lanes model-routines model-syscall model-workspace
programs += model-core model-sections $(model-plain)

$(model-plain:%=$(O)/%): $(O)/model-%: $(call model,% core)
	$(link) -static

$(O)/model-core: $(call model,operations signer-core core)
	$(link) -static

$(O)/model-sections: $(call objects,sphincsplus/kernel/tune.o) $(call model,sections core)
	$(link) -static -Wl,--wrap=spx_slice_renew,--wrap=spx_simd_wipe,--wrap=spx_workers_run

# The peers are not in $(programs), as they need SYSROOT (see tests/rig/sysroot)
# or a library that the user has built (see libraries.py). They are always linked
# afresh: make cannot see that either has changed.
model-peer = $(CC) -std=gnu11 -Wall -I$(root) -static -o $(O)/$@ \
	$(root)/scripts/model/signing/operations.c $(root)/scripts/model/signing/$(@:model-%=signer-%.c)

.PHONY: model-calibration model-openssl model-slhdsa-c
model-openssl:
	@mkdir -p $(O)
	$(model-peer) -O2 $(call with-openssl,aarch64)

model-calibration:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -Wall -O2 -I$(root) -static -o $(O)/$@ \
		$(root)/scripts/model/signing/calibration.c $(call with-openssl,aarch64)

model-slhdsa-c:
	@mkdir -p $(O)
	$(model-peer) -O2 -I"$(PEER_HEADERS)" "$(PEER_LIBRARY)"
endif
