# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# spxctl needs libraries, so it stays out of $(programs). scripts/build-spxctl
# provides them, and then makes this target.

spxctl-objects := $(patsubst $(root)/%.c,%.o,$(wildcard $(root)/tools/spxctl/*.c))

# SPXCTL_CPPFLAGS and SPXCTL_LDFLAGS find another system's headers and libraries.
$(call objects,$(spxctl-objects)): flags += $(hardened) $(SPXCTL_CPPFLAGS)

# bench-objects is from tools/bench/programs.mk, which sorts before this file.
.PHONY: spxctl
spxctl: $(O)/spxctl
$(O)/spxctl: $(call objects,$(spxctl-objects) $(bench-objects)) $(provider-objects) $(library)
	$(link) -Wl,-z,relro,-z,now $(SPXCTL_LDFLAGS) -lcrypto -lkeyutils -lkmod -ldl
