// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-hash-peers DRIVER/LENGTH...
 *
 * Marks one digest by each of Linux's own drivers, which are linked in.
 */
#include <err.h>

#include "hashes.h"
#include "kernel-api.h"

static const struct shash_alg *drivers[16];
static unsigned int registered;
static u8 data[SPX_LONGEST] __aligned(64);

int crypto_register_shashes(struct shash_alg *algs, int count)
{
	while (count-- && registered < ARRAY_SIZE(drivers))
		drivers[registered++] = algs++;
	return 0;
}

/* As crypto_shash_digest() does for a driver without a digest call. */
static noinline void digest(const struct shash_alg *alg, size_t len, u8 *out)
{
	struct shash_desc desc;

	desc.tfm = alg;
	alg->init(&desc);
	if (alg->finup) {
		alg->finup(&desc, data, len, out);
		return;
	}
	alg->update(&desc, data, len);
	alg->final(&desc, out);
}

static const struct shash_alg *find(const char *name)
{
	for (unsigned int i = 0; i < registered; i++)
		if (!strcmp(drivers[i]->base.cra_driver_name, name))
			return drivers[i];
	errx(2, "no driver is called %s", name);
}

int main(int argc, char **argv)
{
	spx_fill(data, sizeof(data));
	while (*++argv) {
		const struct shash_alg *alg;
		char name[32];
		u8 out[64];
		size_t len;

		if (sscanf(*argv, "%31[^/]/%zu", name, &len) != 2 || len > SPX_LONGEST)
			errx(2, "%s is not DRIVER/LENGTH, within %u bytes", *argv, SPX_LONGEST);
		alg = find(name);
		region_begin(*argv, spx_calls_for(len));
		for (unsigned int i = 0; i < spx_calls_for(len); i++)
			digest(alg, len, out);
		region_end();
		spx_print_result(*argv, out, alg->digestsize);
	}
	return 0;
}
