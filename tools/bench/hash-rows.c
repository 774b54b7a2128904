// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows for one long message: the kernel's drivers through AF_ALG, and OpenSSL. */
#include <errno.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "af-alg.h"
#include "hashes.h"
#include "openssl.h"
#include "parts.h"

#define SHA3_256_RATE	136

static int hash_fd = -1;

static int driver_start(const struct spx_row *row)
{
	spx_long_message_start();
	hash_fd = spx_af_alg_open(row->driver);
	return hash_fd < 0 ? hash_fd : 0;
}

static int driver_run(const struct spx_row *row)
{
	return spx_af_alg_digest(hash_fd, spx_long_message, row->len, spx_digests[0],
				 SPX_BENCH_DIGEST_SIZE);
}

static void driver_stop(const struct spx_row *row)
{
	if (hash_fd >= 0)
		close(hash_fd);
	hash_fd = -1;
}

static const struct spx_work driver_work = {
	.start = driver_start,
	.run = driver_run,
	.check = spx_long_digest_check,
	.stop = driver_stop,
	.in_kernel = true,
};

static int try_driver(struct spx_row *row, const char *driver)
{
	snprintf(row->driver, sizeof(row->driver), "%s", driver);
	return spx_af_alg_try(driver);
}

/* Only shash drivers: the others work where this task's cycles are not counted. */
static unsigned int add_listed_drivers(struct spx_plan *plan, struct spx_row *row,
				       const char *algorithm)
{
	char line[256], name[64] = "", driver[64] = "", type[64], ours[64];
	FILE *list = fopen("/proc/crypto", "re");
	unsigned int added = 0;
	int err;

	if (!list)
		return 0;
	snprintf(ours, sizeof(ours), "%s-spx", algorithm);
	while (fgets(line, sizeof(line), list)) {
		if (sscanf(line, "name : %63s", name) == 1 ||
		    sscanf(line, "driver : %63s", driver) == 1 ||
		    sscanf(line, "type : %63s", type) != 1 || strcmp(type, "shash") ||
		    (strcmp(name, algorithm) && strcmp(driver, ours)))
			continue;
		err = try_driver(row, driver);
		if (!err)
			spx_plan_add(plan, row, "hash/%s/%s", algorithm, driver);
		else if (err == -ENOENT)
			spx_note("AF_ALG refuses %s: see the sysctl crypto.af_alg_restrict.",
				 driver);
		added += !err;
	}
	fclose(list);
	return added;
}

static void add_drivers(struct spx_plan *plan, struct spx_row *row, const char *algorithm)
{
	/* Asking for the standard name makes the kernel load its drivers. */
	int err = try_driver(row, algorithm);

	row->work = &driver_work;
	if (add_listed_drivers(plan, row, algorithm))
		return;
	if (err)
		spx_note("No kernel rows for %s: AF_ALG: %s.", algorithm, strerror(-err));
	else if (!try_driver(row, algorithm))
		spx_plan_add(plan, row, "hash/%s/kernel-default", algorithm);
}

void spx_plan_hashes(struct spx_plan *plan, const struct spx_core *core)
{
	static const struct {
		const char *name;
		enum spx_hash hash;
		unsigned int block_size;
	} algorithms[] = {
		{ "sha256", SPX_SHA256, 64 },
		{ "sha3-256", SPX_KECCAK, SHA3_256_RATE },
	};
	struct spx_row row = { .title = "Hashes: one block of a 64 KiB message", .core = core };
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(algorithms); i++) {
		row.hash = algorithms[i].hash;
		row.units = SPX_BENCH_LONG_SIZE / algorithms[i].block_size;
		/* The padding fills the last block. */
		row.len = row.units * algorithms[i].block_size - 9;
		add_drivers(plan, &row, algorithms[i].name);

		snprintf(row.driver, sizeof(row.driver), "%s", algorithms[i].name);
		row.work = spx_openssl_hasher();
		if (row.work)
			spx_plan_add(plan, &row, "hash/%s/openssl", algorithms[i].name);
	}
}
