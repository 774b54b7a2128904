# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The fuzz targets, as $(O)/fuzz-NAME. The scripts beside this file call it.
#
#   PROFILE=1       also count the lines that run
#   PLANTED=FILE    link this changed copy of a source, as $(O)/planted-NAME

CC := clang
CFLAGS := -O1 -g -fno-omit-frame-pointer
SANITIZE := address,undefined

include $(dir $(lastword $(MAKEFILE_LIST)))../../tools/Makefile

# Only the parsers steer the search: hashing would add noise, and take time.
guided := $(call objects,sphincsplus/keyfile/%.o sphincsplus/params.o tools/spxctl/%.o \
	lib/provider/%.o)
$(guided) $(O)/planted.o: flags += -fsanitize=fuzzer-no-link
ifdef PROFILE
$(guided): flags += -fprofile-instr-generate -fcoverage-mapping
LDFLAGS += -fprofile-instr-generate
endif

# Each has a __wrap_ function in stand-ins.c or harness.c.
wrapped := spx_slh_keygen spx_slh_verify spx_sign_stream PKCS12_pbe_crypt spx_file_read \
	spx_decompress exit

readers := $(filter-out %/main.o %/diagnose.o %/cmd-info.o,$(spxctl-objects))
$(O)/libspxctl.a: $(call objects,$(readers)) $(provider-objects)
	@rm -f $@
	$(AR) rcs $@ $^

shared := $(call objects,$(addprefix tests/fuzz/,harness.o mutate.o stand-ins.o)) \
	$(O)/libspxctl.a $(library)
link-target = $(CC) $(flags) -fsanitize=fuzzer $(LDFLAGS) $(wrapped:%=-Wl,--wrap=%) -o $@ $^ \
	-lcrypto -lkeyutils -ldl

$(O)/fuzz-%: $(call objects,tests/fuzz/target-%.o) $(shared)
	$(link-target)

$(O)/planted-%: $(call objects,tests/fuzz/target-%.o) $(O)/planted.o $(shared)
	$(link-target)

$(O)/planted.o: $(PLANTED)
	$(CC) $(flags) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

.SECONDARY:
