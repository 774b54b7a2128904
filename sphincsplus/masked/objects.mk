# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

spx-core += $(addprefix sphincsplus/masked/, family.o keccak.o secret.o)
spx-arm64 += sphincsplus/arm64/keccak-masked-scalar.o
spx-kernel += sphincsplus/masked/module.o
