# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

spx-arm64 += $(addprefix sphincsplus/hash/, \
	algorithm.o keccak.o keccak-many.o keccak-stream-sha3.o pool.o select.o sha256.o \
	sha256-fixed-neon.o sha256-many.o sha256-stream-ce.o sha256-stream-neon.o)

spx-kernel += $(addprefix sphincsplus/hash/, ahash.o check.o drivers.o export.o shash.o)
