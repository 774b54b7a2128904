# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The core in user space, and the programs on it.
#
#   make -C tools [ARCH=arm64|armhf|armel] [O=DIR] [SANITIZE=address,undefined] [PROGRAM...]
#
# Each folder's programs.mk adds its programs to $(programs).

root := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))/..)
triplet-arm64 := aarch64-linux-gnu
triplet-armhf := arm-linux-gnueabihf
triplet-armel := arm-linux-gnueabi
host := $(shell $(root)/scripts/host-arch)

override ARCH := $(subst aarch64,arm64,$(or $(ARCH),$(host)))
O ?= $(root)/build/$(ARCH)$(if $(SANITIZE),-sanitized)
override O := $(abspath $(O))

ifneq ($(ARCH),$(host))
ifeq ($(triplet-$(ARCH)),)
$(error ARCH is $(ARCH), but only $(host), arm64, armhf and armel can be built here)
endif
CC := $(or $(CROSS_COMPILE),$(triplet-$(ARCH))-)gcc
AR := $(or $(CROSS_COMPILE),$(triplet-$(ARCH))-)ar
OBJCOPY := $(or $(CROSS_COMPILE),$(triplet-$(ARCH))-)objcopy
# Emulated programs are static, and so need no libraries around them.
static := -static
endif

OBJCOPY ?= objcopy
CFLAGS ?= -O2 -g
flags := -std=gnu11 -D_GNU_SOURCE -pthread -Wall -Wextra -Wmissing-prototypes \
	-Wno-unused-parameter -Wno-sign-compare -Wno-missing-field-initializers \
	-D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -fno-strict-aliasing \
	-fPIC -fno-semantic-interposition \
	-I$(root)/lib/shim -I$(root)/lib/include -I$(root)/include -I$(root) \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)

spx-root := $(root)
include $(root)/sphincsplus/objects.mk

arch := $(patsubst arm%,arm,$(filter armhf armel,$(ARCH)))
core := $(spx-core) $(or $(spx-arch-$(or $(arch),$(ARCH))),$(spx-arch-generic))

# As in the kernel, so that modelled cycles are those of the module's code.
ifeq ($(ARCH),arm64)
kernel-flags := -mgeneral-regs-only -ffixed-x18 -fno-omit-frame-pointer \
	-fno-strict-overflow -mno-outline-atomics
else ifeq ($(arch),arm)
# The C library has inline functions that take floats, unless it is told to leave them out.
kernel-flags := -marm -mgeneral-regs-only -fno-strict-overflow -D__NO_INLINE__
endif
$(addprefix $(O)/obj/,$(core)): flags += $(kernel-flags)

# An archive, so that a program can bring its own workers.o or platform.o.
library := $(O)/libspx-internal.a
library-objects := $(core) $(call spx-objects,lib/*.c)
objects = $(addprefix $(O)/obj/,$(1))
link = $(CC) $(flags) $(CFLAGS) $(LDFLAGS) -Wl,-z,noexecstack -o $@ $(filter %.o,$^) $(library)

.PHONY: all library
all:
library: $(library)

$(library): $(call objects,$(library-objects))
	@rm -f $@
	$(AR) rcs $@ $^

$(O)/obj/%.o: $(root)/%.c
	@mkdir -p $(@D)
	$(CC) $(flags) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(O)/obj/%.o: $(root)/%.S
	@mkdir -p $(@D)
	$(CC) -I$(root)/lib/shim -Wa,--noexecstack -MMD -MP -c -o $@ $<

include $(root)/lib/programs.mk
include $(wildcard $(patsubst %,$(root)/%/*/programs.mk,tools tests scripts/model))

.PHONY: $(programs)
$(programs): %: $(O)/%
all: library $(programs)

-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
