# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# libsphincsplus and the provider. Like spxctl, the provider needs libraries, which
# scripts/build-spxctl finds: see SPXCTL_CPPFLAGS and SPXCTL_LDFLAGS in tools/spxctl.

soname := libsphincsplus.so.1
exports := $(root)/lib/libsphincsplus.map
provider-objects := $(call objects,$(call spx-objects,lib/provider/*.c))

# These read untrusted files, perhaps as root.
hardened := -fstack-protector-strong $(if $(SANITIZE),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
$(provider-objects): flags += $(hardened) $(SPXCTL_CPPFLAGS)
shared := -shared -Wl,-z,relro,-z,now,-z,text

.PHONY: lib
lib: $(addprefix $(O)/,libsphincsplus.so libsphincsplus.a sphincsplus.so)

$(O)/$(soname): $(call objects,$(library-objects)) $(exports) $(library)
	$(link) $(shared) -Wl,-z,defs,-soname,$(soname),--version-script,$(exports)

$(O)/libsphincsplus.so: $(O)/$(soname)
	ln -sf $(soname) $@

# One object, in which only what the shared library exports is global.
$(O)/libsphincsplus.a: $(call objects,$(library-objects)) $(exports)
	$(CC) -r -nostdlib -Wl,-z,noexecstack -o $(O)/obj/sphincsplus.o $(filter %.o,$^)
	$(OBJCOPY) $$(sed -n 's/^\t\(spx_.*\);/-G \1/p' $(exports)) $(O)/obj/sphincsplus.o
	@rm -f $@
	$(AR) rcs $@ $(O)/obj/sphincsplus.o

$(O)/sphincsplus.so: $(provider-objects) $(root)/lib/provider/provider.map $(library)
	$(link) $(shared) -Wl,--version-script,$(filter %.map,$^) $(SPXCTL_LDFLAGS) -lcrypto -lkeyutils
