// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sphincsplus/platform.h for user space. Its workers are in workers.c. */
#include <errno.h>
#include <pthread.h>
#include <sys/random.h>

#include "sphincsplus/hash/backend.h"
#include "sphincsplus/platform.h"

/* A process has one user, and the system's limits on its memory. */
struct spx_quota {
	char unused;
};

struct spx_settings spx_settings = { .cache_kib = 64 };

static struct spx_backends chosen;
static pthread_mutex_t shares_lock = PTHREAD_MUTEX_INITIALIZER;

unsigned int spx_cpu_features(void)
{
	return spx_cpu_probe();
}

static void choose(void)
{
	spx_backends_for_core(&chosen, spx_cpu_model(), spx_cpu_features());
}

const struct spx_backends *spx_chosen_backends(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, choose);
	return &chosen;
}

int spx_random(u8 *out, size_t len)
{
	size_t take;

	/* One call gives at most 256 bytes. */
	for (; len; out += take, len -= take) {
		take = len < 256 ? len : 256;
		if (getentropy(out, take))
			return -errno;
	}
	return 0;
}

bool spx_legacy_allowed(const char *algorithm)
{
	return true;
}

/* The library masks no key, and never prints. */
void spx_warn_unmasked(const char *algorithm)
{
}

void spx_shares_lock(void)
{
	pthread_mutex_lock(&shares_lock);
}

void spx_shares_unlock(void)
{
	pthread_mutex_unlock(&shares_lock);
}

struct spx_quota *spx_cache_charge(size_t bytes)
{
	static struct spx_quota quota;

	return &quota;
}

void spx_cache_uncharge(struct spx_quota *quota, size_t bytes)
{
}
