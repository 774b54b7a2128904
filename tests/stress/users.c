// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A user adds keys, signs, kills signers and drops keys, at random. Portable C
 * in this process judges every signature.
 */
#include <err.h>
#include <errno.h>
#include <linux/err.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sphincsplus/hash/stream.h"
#include "stress.h"

#define SLOTS		2
#define MAX_MESSAGE	20000
/* More than the turns that one user has on four CPUs. */
#define CROWD		10
#define UNTOUCHED	0xa5

struct key {
	long serial;
	const struct spx_params *params;
	bool known;
	u8 public[SPX_MAX_PUBLIC_KEY_SIZE];
};

/* A key leaves its slot before it is dropped, so an error before that is a fault. */
struct spx_user_keys {
	uid_t uid;
	pthread_mutex_t lock;
	struct key slots[SLOTS];
};

struct victim {
	pid_t pid;
	/* Its CPU time as it made the call; or the time, since a worker may make a key. */
	atomic_long entered;
	atomic_bool returned;
	long ret;
	u8 sig[SPX_SIGNATURE_ROOM];
};

static struct spx_user_keys *user;
static struct victim *victims;
static u8 message[MAX_MESSAGE];
/* The CPU time of the last signature: a victim gets a random part of it. */
static long signature_ns = 50000000;

struct spx_user_keys *spx_user_keys(uid_t uid)
{
	struct spx_user_keys *keys = spx_shared_memory(sizeof(*keys));
	pthread_mutexattr_t attr;

	keys->uid = uid;
	pthread_mutexattr_init(&attr);
	pthread_mutexattr_setpshared(&attr, PTHREAD_PROCESS_SHARED);
	pthread_mutex_init(&keys->lock, &attr);
	return keys;
}

/* Returns what the slot held. Without a @new key, it stays. */
static struct key exchange(unsigned int slot, const struct key *new)
{
	struct key old;

	pthread_mutex_lock(&user->lock);
	old = user->slots[slot];
	if (new)
		user->slots[slot] = *new;
	pthread_mutex_unlock(&user->lock);
	return old;
}

static bool means_no_key(long ret)
{
	return ret == -ENOKEY || ret == -EKEYREVOKED || ret == -EACCES;
}

/* False if the user's other process has dropped the key. */
static bool expect(const struct key *key, long ret, long wanted, const char *what)
{
	bool held = false;

	if (ret == wanted)
		return true;
	for (unsigned int slot = 0; slot < SLOTS; slot++)
		held |= exchange(slot, NULL).serial == key->serial;
	if (held || !means_no_key(ret))
		errx(1, "%s: %s gave %ld, not %ld", key->params->name, what, ret, wanted);
	spx_run->counts[SPX_KEY_GONE]++;
	return false;
}

static void drop(const struct key *key)
{
	enum spx_count how = SPX_REVOKED + spx_below(3);
	u8 sig[1];

	if (!key->serial)
		return;
	if (how == SPX_REVOKED)
		spx_must(spx_keyctl(KEYCTL_REVOKE, key->serial, 0), "revoke");
	if (how == SPX_INVALIDATED)
		spx_must(spx_keyctl(KEYCTL_INVALIDATE, key->serial, 0), "invalidate");
	else
		spx_must(spx_keyctl(KEYCTL_UNLINK, key->serial, KEY_SPEC_SESSION_KEYRING),
			 "unlink");
	if (!means_no_key(spx_pkey(KEYCTL_PKEY_SIGN, key->serial, "", message, 1, sig, 1)))
		errx(1, "%s: a key that was dropped still answers", key->params->name);
	spx_run->counts[how]++;
}

static void replace(unsigned int slot, const struct key *new)
{
	struct key old = exchange(slot, new);

	drop(&old);
}

static void read_public_key(struct key *key)
{
	const struct spx_params *p = key->params;
	FILE *file = fopen("/proc/keys", "r");
	char line[512], *name = NULL;

	if (!file)
		err(1, "/proc/keys");
	while (!name && fgets(line, sizeof(line), file))
		if (strtol(line, NULL, 16) == key->serial)
			name = strstr(line, p->name);
	fclose(file);
	if (!name || hex2bin(key->public, name + strlen(p->name) + 1, 2 * p->n))
		errx(1, "%s: /proc/keys does not show the public key", p->name);
}

static const struct spx_params *pick_set(void)
{
	static const char *const quick[] = {
		"slh-dsa-sha2-128f", "slh-dsa-shake-128f",
		"sphincs31-haraka-128f-simple", "sphincs31-sha2-128f-robust",
	};
	static const char *const large[] = {
		"slh-dsa-sha2-128s", "slh-dsa-sha2-192f", "slh-dsa-sha2-256f", "slh-dsa-shake-192f",
		"sphincs31-shake-128f-robust", "sphincs31-haraka-256f-robust",
	};

	if (spx_run->large_sets && !spx_below(8))
		return spx_set(large[spx_below(ARRAY_SIZE(large))]);
	return spx_set(quick[spx_below(ARRAY_SIZE(quick))]);
}

static void add(unsigned int slot)
{
	struct key key = { .params = pick_set(), .known = spx_below(3) };

	key.serial = spx_must(spx_add_key(key.params, key.known ? SPX_KNOWN_PRIVATE : SPX_NEW),
			      "add_key");
	read_public_key(&key);
	spx_run->counts[key.known ? SPX_IMPORTED : SPX_GENERATED]++;
	replace(slot, &key);
}

static bool is_valid(const struct key *key, size_t len, const u8 *sig)
{
	static const struct spx_setup portable = { .backends = &spx_generic_backends };
	const struct spx_params *p = key->params;
	struct spx_key *public = spx_key_create(p, SPX_KEY_PUBLIC, key->public, 2 * p->n,
						&portable);
	bool valid = !IS_ERR(public) &&
		     !spx_verify(public, NULL, message, len, sig, spx_sig_size(p));

	spx_key_free(public);
	return valid;
}

static bool is_known_answer(const struct spx_params *p, const u8 *sig)
{
	u8 digest[32], known[32];

	return !spx_hash_digest(&spx_generic_backends, SPX_ALG_SHA256, sig, spx_sig_size(p), digest,
				sizeof(digest)) &&
	       !hex2bin(known, spx_known_signature(p), sizeof(known)) &&
	       !memcmp(digest, known, sizeof(known));
}

static void sign_and_verify(const struct key *key)
{
	bool known = key->known && spx_below(2);
	size_t len = known ? SPX_KNOWN_MESSAGE_SIZE : 1 + spx_below(MAX_MESSAGE);
	long start = spx_nanoseconds(CLOCK_PROCESS_CPUTIME_ID), ret;
	size_t size = spx_sig_size(key->params);
	static u8 sig[SPX_SIGNATURE_ROOM];

	memset(sig, UNTOUCHED, size);
	spx_run->signing++;
	ret = spx_pkey(KEYCTL_PKEY_SIGN, key->serial, known ? "enc=deterministic" : "",
		       message, len, sig, size);
	spx_run->signing--;
	if (!expect(key, ret, size, "signing"))
		return;
	signature_ns = spx_nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - start;

	if (!strcmp(spx_run->plant, "signature"))
		sig[spx_below(size)] ^= 1;
	if (!is_valid(key, len, sig) || (known && !is_known_answer(key->params, sig)))
		errx(1, "%s: a wrong signature", key->params->name);
	spx_run->counts[SPX_SIGNED]++;
	spx_run->counts[SPX_KNOWN_ANSWERS] += known;

	ret = spx_pkey(KEYCTL_PKEY_VERIFY, key->serial, "", message, len, sig, size);
	spx_run->counts[SPX_VERIFIED] += expect(key, ret, 0, "verifying");
	sig[spx_below(size)] ^= 1 << spx_below(8);
	ret = spx_pkey(KEYCTL_PKEY_VERIFY, key->serial, "", message, len, sig, size);
	spx_run->counts[SPX_REJECTED] += expect(key, ret, -EKEYREJECTED, "a changed signature");
}

/* Without a @key, the victim makes one that takes longer than any "f" signature. */
static void be_victim(struct victim *v, const struct key *key)
{
	/* A page fault could cut the kernel's copy short, once the victim is killed. */
	memset(v->sig, UNTOUCHED, sizeof(v->sig));
	if (key && !strcmp(spx_run->plant, "partial"))
		v->sig[0] = 0;
	/* Should it finish, its key goes with it. */
	if (!key)
		spx_must(spx_keyctl(KEYCTL_JOIN_SESSION_KEYRING, 0, 0), "a session keyring");

	v->entered = spx_nanoseconds(key ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC);
	v->ret = key ? spx_pkey(KEYCTL_PKEY_SIGN, key->serial, "", message, MAX_MESSAGE, v->sig,
				spx_sig_size(key->params)) :
		       spx_add_key(spx_set("slh-dsa-shake-192s"), SPX_NEW);
	v->returned = true;
	for (;;)
		pause();
}

static bool has_ended(pid_t pid)
{
	siginfo_t info = {};

	return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) || info.si_pid;
}

static void let_run(const struct victim *v, bool signs, long ns)
{
	clockid_t clock = CLOCK_MONOTONIC;

	if (signs)
		spx_must(-clock_getcpuclockid(v->pid, &clock), "a victim's clock");
	for (long us = 20000; !v->returned && !has_ended(v->pid); us += us / 4) {
		if (v->entered && spx_nanoseconds(clock) - v->entered >= ns)
			break;
		usleep(us);
	}
}

static bool is_untouched(const u8 *sig)
{
	return *sig == UNTOUCHED && !memcmp(sig, sig + 1, SPX_SIGNATURE_ROOM - 1);
}

static void judge_victim(const struct victim *v, const struct key *key)
{
	int status;

	if (waitpid(v->pid, &status, 0) < 0 || !WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL)
		errx(1, "a victim ended by itself");
	if (!v->entered)
		return;
	if (v->returned && key)
		expect(key, v->ret, spx_sig_size(key->params), "signing");
	else if (v->returned)
		spx_must(v->ret, "add_key");

	if (is_untouched(v->sig))
		spx_run->counts[key ? SPX_KILLED_SIGNING : SPX_KILLED_ADDING] += !v->returned;
	else if (!is_valid(key, MAX_MESSAGE, v->sig))
		errx(1, "%s: a killed signer got part of a signature", key->params->name);
}

static void kill_midway(const struct key *key, unsigned int count)
{
	struct victim *v;

	for (v = victims; v < victims + count; v++) {
		pid_t pid;

		v->entered = 0;
		v->returned = false;
		pid = spx_fork();
		if (!pid)
			be_victim(v, key);
		v->pid = pid;
	}
	/* Two milliseconds are enough to get from user space into the module. */
	let_run(v - 1, key, 2000000 + spx_below(signature_ns / 1000 / count + 1) * 1000);
	for (v = victims; v < victims + count; v++)
		kill(v->pid, SIGKILL);
	for (v = victims; v < victims + count; v++)
		judge_victim(v, key);
}

static void step(void)
{
	unsigned int slot = spx_below(SLOTS), dice = spx_below(32);
	struct key key = exchange(slot, NULL);

	if (!key.serial || dice < 6)
		add(slot);
	else if (dice < 10)
		replace(slot, &(struct key){});
	else if (dice < 13)
		kill_midway(NULL, 1);
	else if (dice < 14)
		kill_midway(&key, CROWD);
	/* Trees this tall make an "s" set, whose signatures are too slow to finish here. */
	else if (dice < 20 || key.params->hp >= 8)
		kill_midway(&key, 1);
	else
		sign_and_verify(&key);
	spx_run->steps++;
}

/* Keys keep coming and going, so that they race with unloading and loading. */
static void make_way(unsigned int phase)
{
	for (unsigned int slot = 0; slot < SLOTS; slot++)
		replace(slot, &(struct key){});
	spx_run->drained++;

	while (spx_run->phase == phase && !spx_run->stop) {
		long key = spx_add_key(pick_set(), SPX_KNOWN_PUBLIC);

		if (key == -EBADMSG)
			spx_run->counts[SPX_ADD_UNLOADED]++;
		else
			spx_must(spx_keyctl(KEYCTL_INVALIDATE, spx_must(key, "add_key"), 0),
				 "invalidate");
		spx_stand_back(phase);
	}
}

void spx_be_user(void *keys)
{
	user = keys;
	if (setgid(user->uid) || setuid(user->uid))
		err(1, "setuid");
	victims = spx_shared_memory(CROWD * sizeof(*victims));
	for (size_t i = 0; i < sizeof(message); i++)
		message[i] = i < SPX_KNOWN_MESSAGE_SIZE ? i : random();

	while (!spx_run->stop) {
		unsigned int phase = spx_run->phase;

		if (phase % 2)
			make_way(phase);
		else
			step();
	}
}
