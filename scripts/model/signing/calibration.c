// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-calibration
 *
 * Marks, per byte, those of OpenSSL's routines whose speed on real cores is published.
 * They are not in its interface, but the static library lets a program call them.
 */
#include <stddef.h>

#include "scripts/model/cycles/marker.h"

#define CAP_NEON	0x01
#define CAP_SHA256	0x10
#define SHA3_256_RATE	136
/* A whole number of blocks of each. */
#define SIZE		(SHA3_256_RATE * 32)

typedef void blocks_fn(void *state, const void *in, size_t blocks);

extern unsigned int capabilities __asm__("OPENSSL_armcap_P");
extern blocks_fn sha1_block_data_order, sha256_block_data_order, sha512_block_data_order;
size_t absorb(void *state, const void *in, size_t len, size_t rate) __asm__("SHA3_absorb");
void chacha20(void *out, const void *in, size_t len, const void *key, const void *counter)
	__asm__("ChaCha20_ctr32");

static unsigned long state[32], data[SIZE / 8];

static void mark_sha(const char *name, unsigned int allowed, blocks_fn *blocks, size_t size)
{
	capabilities = allowed;
	region_begin(name, SIZE);
	blocks(state, data, SIZE / size);
	region_end();
}

static void mark_chacha20(const char *name, unsigned int allowed, size_t len)
{
	capabilities = allowed;
	region_begin(name, SIZE / len * len);
	for (size_t i = 0; i < SIZE / len; i++)
		chacha20(data, data, len, state, state);
	region_end();
}

int main(void)
{
	unsigned int present = capabilities;

	mark_sha("SHA-1", 0, sha1_block_data_order, 64);
	mark_sha("SHA-256", 0, sha256_block_data_order, 64);
	mark_sha("SHA-256, NEON schedule", CAP_NEON, sha256_block_data_order, 64);
	if (present & CAP_SHA256)
		mark_sha("SHA-256 instructions", CAP_SHA256, sha256_block_data_order, 64);
	mark_sha("SHA-512", 0, sha512_block_data_order, 128);

	region_begin("SHA3-256", SIZE);
	absorb(state, data, SIZE, SHA3_256_RATE);
	region_end();

	mark_chacha20("ChaCha20", 0, SIZE);
	/* From 512 bytes on, it takes the wider routine. */
	mark_chacha20("ChaCha20, 4 NEON lanes and 1 scalar", CAP_NEON, 320);
	mark_chacha20("ChaCha20, 6 NEON lanes and 2 scalar", CAP_NEON, 4096);
	return 0;
}
