# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

# The whole core must be built with the hook, so "check" gives these their own folders.
ifneq ($(filter -DSPX_DECLASSIFY_HOOK,$(CPPFLAGS)),)
programs += secrets-watch secrets-taint

watch-objects := $(call objects,$(addprefix tests/secrets/, \
	audit.o main.o payloads.o probe-$(ARCH).o signing.o string.o watch.o))
watch-diverted := malloc calloc free malloc_usable_size memcpy memmove memset memcmp \
	spx_random spx_yield spx_workers_run
stand-ins := -include $(root)/tests/secrets/sha-stand-ins.h
$(watch-objects): flags += $(kernel-flags)
$(call objects,tests/secrets/string.o): flags += -fno-builtin -mgeneral-regs-only
$(call objects,sphincsplus/arch/x86/sha256-shani.o): flags += $(stand-ins)
$(O)/planted.o: flags += $(if $(filter x86_64,$(ARCH)),$(stand-ins))

$(O)/secrets-watch $(O)/secrets-watch-planted: $(watch-objects) $(library)
	$(link) -static $(watch-diverted:%=-Wl,--wrap=%)

$(O)/secrets-taint $(O)/secrets-taint-planted: $(call objects,tests/secrets/taint.o) $(library)
	$(link) -Wl,--wrap=spx_random

# PLANT is a source file whose object takes the place of one in the library.
.PHONY: $(O)/planted.o
$(O)/planted.o:
	$(CC) $(flags) $(kernel-flags) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(PLANT)

$(O)/secrets-watch-planted $(O)/secrets-taint-planted: $(O)/planted.o
endif
