# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The programs that scripts/model/section_haraka.py runs.

ifeq ($(ARCH),arm64)
programs += model-haraka
$(O)/model-haraka: $(call objects,scripts/model/haraka/kernels.o) $(library)
	$(link) -static

# The SPHINCS+ reference code in REFERENCE, which is built for one set at a time.
# The target is model-reference-SIZE-KIND, such as model-reference-128f-simple.
reference-files = address fors haraka hash_haraka merkle sign utils utilsx1 wots wotsx1 \
	thash_haraka_$(word 2,$(subst -, ,$*))

model-reference-%:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -O3 -mcpu=cortex-a72 -static -o $(O)/$@ -I$(root) -I"$(REFERENCE)" \
		-DPARAMS=sphincs-haraka-$(word 1,$(subst -, ,$*)) \
		$(root)/scripts/model/signing/operations.c $(root)/scripts/model/haraka/signer-reference.c \
		$(reference-files:%="$(REFERENCE)/%.c")
endif
