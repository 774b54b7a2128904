# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# The objects of the core, for Kbuild and for the user-space build alike.

spx-core := $(addprefix sphincsplus/, \
	backend.o cache.o family-sha2.o family-sha2-msg.o family-shake.o fors.o \
	hypertree.o keccak-generic.o key.o message.o operation.o params.o \
	secret.o section.o sha2-generic.o sha2-stream.o sign.o slh.o sponge.o \
	worker.o wots.o xmss.o)

spx-core += $(addprefix sphincsplus/keyfile/, \
	der.o encoding.o keyfile.o pem.o pkcs8.o)

spx-arm64 := sphincsplus/arm64/neon-wipe.o

spx-arm64 += sha256x4-neon-glue.o sha256x4-neon-core.o
spx-arm64 += $(addprefix sphincsplus/arm64/sha256-, ce.o hybrid.o plain.o scalar.o)

spx-arm64 += $(addprefix sphincsplus/arm64/sha512-, ce.o glue.o scalar.o)

spx-arm64 += keccak-arm64-glue.o keccak-arm64.o
