// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* How cost grows below the limits. */
#include <stdio.h>
#include <stdlib.h>

#include "limits.h"

#define COST(call, wanted) ({						\
	long start_ = instructions();					\
									\
	spx_require((call) == (wanted) ? 0 : -EPROTO, #call);		\
	instructions() - start_;					\
})

static long cost_to_sign(size_t len)
{
	return COST(sign(len), SIG_SIZE);
}

/* The work depends on the digest, so take the mean over several. */
static long cost_to_verify(size_t len)
{
	long sum = 0;
	int i;

	for (i = 0; i < 16; i++) {
		sig.data[0] = i;
		sum += COST(verify(len), -EKEYREJECTED);
	}
	return sum / i;
}

static long cost_of_context(size_t len)
{
	set_context(len);
	return COST(spx_query(key, info, NULL), 0);
}

static long cost_to_hash(size_t len)
{
	message.len = len;
	return COST(spx_hash("sha256-spx-mb", &message, &more), 32);
}

static size_t (*make_payload)(size_t size);

static long cost_to_add(size_t size)
{
	size_t len = make_payload(size);

	spx_drop_keys();
	return COST(add(len), 0);
}

static long cost_of_keys(size_t count)
{
	long sum = 0;

	repeated_key(1);
	for (spx_drop_keys(); count; count--)
		sum += COST(add(payload.len), 0);
	return sum;
}

static long cost_of_signers(size_t count)
{
	long before = instructions();

	while (count--)
		start(sign, 0);
	reap(0);
	return instructions() - before;
}

/* The least of @tries, which leaves out interrupts and cold caches. */
static long least(long (*cost)(size_t), size_t size, int tries)
{
	long best = cost(size), next;

	while (--tries) {
		next = cost(size);
		best = next < best ? next : best;
	}
	return best;
}

/* From @usual to ten times that, a unit may cost twice what it did from @smallest. */
static bool is_linear(long (*cost)(size_t), int tries, long smallest, long usual)
{
	long base = least(cost, smallest, tries), once = least(cost, usual, tries);
	long tenfold = least(cost, 10 * usual, tries);

	printf("# %ld: %ld instructions; %ld: %ld; %ld: %ld\n", smallest, base, usual, once,
	       10 * usual, tenfold);
	return tenfold > once &&
	       (tenfold - once) * (usual - smallest) <= 2 * (once - base) * 9 * usual;
}

static void linear_payload(size_t (*make)(size_t), long smallest, long usual, const char *name)
{
	make_payload = make;
	spx_expect(is_linear(cost_to_add, 3, smallest, usual), true, "linear: %s", name);
}

static long planted_square(size_t size)
{
	return 100000 + 100 * size + size * size;
}

void test_growth(void)
{
	long flat;

	spx_expect(is_linear(planted_square, 1, 0, 100), false, "planted: a square is not linear");
	spx_expect(is_linear(cost_to_sign, 1, 0, 6000), true, "linear: bytes signed");
	spx_expect(is_linear(cost_to_verify, 1, 0, 6000), true, "linear: bytes verified");
	spx_expect(is_linear(cost_of_signers, 1, 0, 1), true, "linear: signers at once");
	spx_expect(is_linear(cost_of_context, 3, 1, 25), true, "linear: bytes of context");
	spx_expect(is_linear(cost_to_hash, 3, 1, 4096), true, "linear: bytes in a hash request");
	linear_payload(key_and_text, 200, 6000, "bytes of payload");
	linear_payload(repeated_key, 1, 4, "PEM blocks");
	linear_payload(with_extensions, 0, 100, "extensions in a certificate");
	spx_expect(is_linear(cost_of_keys, 1, 0, 10), true, "linear: keys in a keyring");

	make_payload = with_tbs_of;
	flat = least(cost_to_add, with_nesting(1000), 3);
	make_payload = with_nesting;
	spx_expect(least(cost_to_add, 1000, 3) < flat + flat / 4, true,
		   "an extension that nests 1,000 deep costs what a flat one does");
}

void test_cost_of_checking(void)
{
	long plain = cost_to_sign(0), check = COST(verify(0), 0), extra;

	spx_set("/sys/module/" MODULE "/parameters", "verify_after_sign", "1");
	extra = cost_to_sign(0) - plain;
	spx_set("/sys/module/" MODULE "/parameters", "verify_after_sign", "0");
	printf("# %ld instructions on %ld, and a verification is %ld\n", extra, plain, check);
	spx_expect(labs(extra - check) < check / 10, true,
		   "verify_after_sign costs one verification");

	spx_set("/sys/module/" MODULE "/parameters", "sign_twice", "1");
	extra = cost_to_sign(0);
	spx_set("/sys/module/" MODULE "/parameters", "sign_twice", "0");
	printf("# %ld instructions, against %ld\n", extra, plain);
	spx_expect(extra > plain * 1.95 && extra <= plain * 2.05, true,
		   "sign_twice costs two signatures");
}
