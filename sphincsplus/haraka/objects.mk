# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

spx-core += $(addprefix sphincsplus/haraka/, constants.o family.o generic.o sponge.o)
spx-arm64 += sphincsplus/haraka/arm64-glue.o
spx-arm64 += $(addprefix sphincsplus/arm64/haraka-, ce.o neon.o)
