# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# The objects, for Kbuild and the user-space build alike: spx-core is portable,
# spx-arm64 needs that architecture, and spx-kernel is for the module alone.

spx-objects = $(patsubst $(spx-root)/%,%.o,$(basename $(sort $(wildcard $(1:%=$(spx-root)/%)))))
spx-streams := $(addprefix sphincsplus/hash/, \
	algorithm.o keccak.o keccak-many.o multibuffer.o select.o sha256.o sha256-many.o)

spx-core := $(filter-out $(spx-streams), \
	$(call spx-objects,$(patsubst %,sphincsplus/%*.c,/ slh/ family/ hash/ keyfile/)))
spx-core := $(subst //,/,$(spx-core))
spx-kernel := $(filter-out %/kunit-exports.o,$(call spx-objects,sphincsplus/kernel/*.c))
spx-arm64 := $(spx-streams) $(call spx-objects,*-glue.c *.S sphincsplus/arch/arm64/*-glue.c \
	sphincsplus/arch/arm64/*.S)
