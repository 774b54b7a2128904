// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The library under the sanitizers: the threads that it starts, one key in many threads, fork()
 * in the middle of their work, failed allocations, and a glitch in a pre-hash.
 */
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "faults.h"
#include "lib/internal.h"
#include "sphincsplus/hash/stream.h"

#define SET	"slh-dsa-sha2-128f"
#define SIZE	17088
#define USERS	4

static u8 message[10000], seed[48], expected[SIZE];
static struct spx_key *key;

static ptrdiff_t read_message(void *unused, uint64_t offset, const void **data)
{
	*data = message + offset;
	return sizeof(message) - offset;
}

static struct spx_options on(unsigned int threads)
{
	struct spx_options options = SPX_OPTIONS_INIT;

	options.flags = SPX_DETERMINISTIC;
	options.threads = threads;
	return options;
}

/* A signature is either the right one, or refused for want of memory. */
static bool signs(const struct spx_key *by, unsigned int threads)
{
	struct spx_options options = on(threads);
	u8 sig[SIZE];
	int len = spx_sign_stream(by, &options, read_message, NULL, sig, SIZE);

	require(len == -ENOMEM || (len == SIZE && !memcmp(sig, expected, SIZE)));
	return len > 0;
}

static void count_threads(void)
{
	struct spx_options two = on(2);
	u8 sig[SPX_MAX_SIGNATURE_SIZE];
	struct spx_key *large;

	require(signs(key, 0) && signs(key, 1));
	require(!spx_verify(key, &two, message, sizeof(message), expected, SIZE));
	require(!threads_started);

	/* With two workers, this set's trees take more than one round. */
	require(!spx_key_generate(&large, "slh-dsa-sha2-256f", &two) && threads_started == 1);
	require(spx_sign(large, &two, "", 0, sig, sizeof(sig)) > 0 && threads_started == 2);
	require(spx_sign(large, NULL, "", 0, sig, sizeof(sig)) > 0 && threads_started == 2);
	spx_key_free(large);
}

static void *use_key(void *unused)
{
	for (unsigned int i = 0; i < 6; i++)
		require(signs(key, i % 3));
	return NULL;
}

static void share_and_fork(void)
{
	pthread_t users[USERS];
	int status;

	for (int i = 0; i < USERS; i++)
		require(!pthread_create(&users[i], NULL, use_key, NULL));
	for (int i = 0; i < 4; i++) {
		if (!fork()) {
			alarm(60);
			_exit(!signs(key, 2));
		}
		require(wait(&status) > 0 && !status);
	}
	for (int i = 0; i < USERS; i++)
		pthread_join(users[i], NULL);
}

typeof(spx_hash_update) __real_spx_hash_update, __wrap_spx_hash_update;
static bool glitch;

void __wrap_spx_hash_update(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx,
			    const u8 *data, size_t len)
{
	__real_spx_hash_update(s, alg, ctx, data, len - glitch);
	if (glitch)
		glitch = false;
}

static int sign_glitched(void)
{
	struct spx_options options = on(1);
	u8 sig[SIZE];

	options.prehash = "sha256";
	glitch = true;
	return spx_sign(key, &options, message, sizeof(message), sig, SIZE);
}

static bool whole_life(void)
{
	struct spx_key *made = NULL, *decoded = NULL, *copy = NULL;
	struct spx_options three = on(3);
	char pem[512];
	int len, error;

	error = spx_key_from_seed(&made, SET, seed, sizeof(seed), &three);
	len = error ?: spx_key_export_private(made, SPX_PEM, pem, sizeof(pem));
	error = len < 0 ? len : spx_key_decode(&decoded, pem, len, NULL, NULL);
	error = error ?: spx_key_copy(&copy, decoded, NULL);
	if (!error)
		spx_key_sign_twice(copy);
	error = error ?: signs(copy, 3) ? 0 : -ENOMEM;
	error = error ?: spx_verify(copy, NULL, message, sizeof(message), expected, SIZE);
	require(!error || error == -ENOMEM);
	spx_key_free(made);
	spx_key_free(decoded);
	spx_key_free(copy);
	return !error;
}

int main(int argc, char **argv)
{
	struct spx_options options = on(1);

	require(!spx_key_from_seed(&key, SET, seed, sizeof(seed), NULL));
	require(spx_sign(key, &options, message, sizeof(message), expected, SIZE) == SIZE);
	count_threads();
	/* Only on request, since ASan's own allocator is not safe across fork(). */
	if (argc > 1)
		share_and_fork();
	sweep("library", whole_life);
	require(sign_glitched() == SIZE && !glitch);
	spx_key_sign_twice(key);
	require(sign_glitched() == -EIO);
	spx_key_free(key);
	return 0;
}
