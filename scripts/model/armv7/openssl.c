// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Marks OpenSSL's ARMv7 routines, per block. The static library lets a program call them. */
#include "mark.h"

#define SHA3_256_RATE	136

typedef void blocks_fn(void *state, const void *in, size_t blocks);

/* This stands in for its probe of the CPU. The bit is NEON. */
unsigned int capabilities __asm__("OPENSSL_armcap_P") = 1;
extern blocks_fn sha256_block_data_order, sha512_block_data_order;
size_t absorb(void *state, const void *in, size_t len, size_t rate) __asm__("SHA3_absorb");
size_t absorb_neon(void *state, const void *in, size_t len, size_t rate)
	__asm__("SHA3_absorb_neon");

static unsigned long long state[32], data[BLOCKS * SHA3_256_RATE / 8];

int main(void)
{
	REGION(BLOCKS, sha256_block_data_order(state, data, BLOCKS), "SHA-256");
	REGION(BLOCKS, sha512_block_data_order(state, data, BLOCKS), "SHA-512");
	REGION(BLOCKS, absorb_neon(state, data, sizeof(data), SHA3_256_RATE), "Keccak");
	capabilities = 0;
	REGION(BLOCKS, sha256_block_data_order(state, data, BLOCKS), "SHA-256 without NEON");
	return 0;
}
