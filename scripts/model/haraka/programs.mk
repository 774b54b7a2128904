# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The peer that scripts/model/section_haraka.py runs.

ifeq ($(ARCH),arm64)
# Our driver, linked with the user's build of the SPHINCS+ reference code for one set.
# The target is model-reference-SIZE-KIND, such as model-reference-128f-simple.
model-reference-%:
	@mkdir -p $(O)
	$(CC) -std=gnu11 -O2 -static -o $(O)/$@ -I$(root) -I"$(PEER_HEADERS)" \
		-DPARAMS=sphincs-haraka-$(word 1,$(subst -, ,$*)) \
		$(root)/scripts/model/signing/operations.c \
		$(root)/scripts/model/haraka/signer-reference.c "$(PEER_LIBRARY)"
endif
