# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# The objects, for Kbuild and the user-space build alike. Every source file in these
# folders is built: spx-core is portable, and spx-kernel is for the module alone.

spx-objects = $(patsubst $(spx-root)/%,%.o,$(basename $(sort $(wildcard $(1:%=$(spx-root)/%)))))

spx-core := $(call spx-objects,sphincsplus/*.c \
	$(patsubst %,sphincsplus/%/*.c,keyfile slh sphincs256 family hash))
spx-kernel := $(filter-out %/kunit-exports.o,$(call spx-objects,sphincsplus/kernel/*.c))

# One list for each folder of arch/.
spx-arch-arm64 := $(call spx-objects,*-glue.c *.S sphincsplus/arch/arm64/*.[cS])
spx-arch-arm := $(call spx-objects,sphincsplus/arch/arm/*.[cS])
spx-arch-x86_64 := $(call spx-objects,sphincsplus/arch/x86/*.c)
spx-arch-generic := $(call spx-objects,sphincsplus/arch/generic/*.c)
