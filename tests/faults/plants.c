// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Linked with the module's objects, this makes spx_planted.ko: the same module
 * with a fault or a short cut planted in it, so that the real one needs no hook.
 */
#include <crypto/internal/akcipher.h>
#include <crypto/internal/hash.h>
#include <linux/delay.h>
#include <linux/module.h>
#include <linux/sched.h>
#include <linux/slab.h>

#include "sphincsplus/kernel/module.h"
#include "sphincsplus/kernel/proxy.h"
#include "sphincsplus/selftest.h"
#include "sphincsplus/slh/operation.h"
#include "sphincsplus/slh/slh.h"
#include "sphincsplus/slh/wots.h"

/* Kbuild makes a --wrap of each of these. */
typeof(crypto_register_ahash) __real_crypto_register_ahash, __wrap_crypto_register_ahash;
typeof(crypto_register_akcipher) __real_crypto_register_akcipher,
	__wrap_crypto_register_akcipher;
typeof(crypto_register_shash) __real_crypto_register_shash, __wrap_crypto_register_shash;
typeof(spx_backends_of_type) __real_spx_backends_of_type, __wrap_spx_backends_of_type;
typeof(spx_by_proxy) __wrap_spx_by_proxy;
typeof(spx_choose_backends) __real_spx_choose_backends, __wrap_spx_choose_backends;
typeof(spx_chosen_backends) __real_spx_chosen_backends, __wrap_spx_chosen_backends;
typeof(spx_operation_begin) __real_spx_operation_begin, __wrap_spx_operation_begin;
typeof(spx_selftest) __real_spx_selftest, __wrap_spx_selftest;
typeof(spx_slh_verify) __real_spx_slh_verify, __wrap_spx_slh_verify;
typeof(spx_wots_pk_gen) __real_spx_wots_pk_gen, __wrap_spx_wots_pk_gen;
typeof(spx_wots_sign) __real_spx_wots_sign, __wrap_spx_wots_sign;

static char plant[128];
module_param_string(plant, plant, sizeof(plant), 0600);
MODULE_PARM_DESC(plant, "What to plant: words from plants.c, with commas between");

static unsigned int nth;
module_param(nth, uint, 0);
MODULE_PARM_DESC(nth, "Fail this allocation, counted from the start of the module's own code");

static bool planted(const char *word)
{
	return strstr(plant, word);
}

int __init __wrap_spx_choose_backends(void)
{
	if (nth)
		current->fail_nth = nth;
	return __real_spx_choose_backends();
}

/* Allocations are failed in the loader, so the drivers are registered there. */
int __wrap_spx_by_proxy(int (*fn)(void *arg), void *arg)
{
	return fn(arg);
}

int __wrap_spx_selftest(const struct spx_backends *set, unsigned int masking,
			struct spx_culprit *culprit)
{
	return planted("no-selftest") ? 0 : __real_spx_selftest(set, masking, culprit);
}

/*
 * A registration counts as one allocation. Inside it, the crypto manager loses a
 * failure to start its test, and then holds any driver's module for ever.
 */
static int begin_registration(void)
{
	void *larval;

	if (planted("no-drivers"))
		return -ECANCELED;
	larval = kmalloc(1, GFP_KERNEL);
	if (!larval)
		return -ENOMEM;
	kfree(larval);
	nth = current->fail_nth;
	if (nth)
		current->fail_nth = INT_MAX;
	return 0;
}

static int end_registration(int err)
{
	current->fail_nth = nth;
	return err;
}

int __wrap_crypto_register_ahash(struct ahash_alg *alg)
{
	return begin_registration() ?: end_registration(__real_crypto_register_ahash(alg));
}

int __wrap_crypto_register_akcipher(struct akcipher_alg *alg)
{
	/* By now the hash drivers are there, and a user has time to ask for one. */
	if (planted("late-failure")) {
		ssleep(3);
		return -EEXIST;
	}
	return begin_registration() ?: end_registration(__real_crypto_register_akcipher(alg));
}

int __wrap_crypto_register_shash(struct shash_alg *alg)
{
	return begin_registration() ?: end_registration(__real_crypto_register_shash(alg));
}

/* With "mixed", CPU 1 is another type of core, with a SHA-512 backend of its own. */
static struct spx_backends other_type;

static void other_block(u64 *out, const u64 *state, const u64 *block)
{
	spx_generic_backends.of[SPX_SHA512]->sha512.block(out, state, block);
	if (planted("erratum") && raw_smp_processor_id() == 1)
		out[0] ^= 1;
}

static const struct spx_backend other_sha512 = {
	.name = "other",
	SPX_ONE_LANE(other_sha512, 0, 3),
	.sha512.block = other_block,
};

const struct spx_backends *__wrap_spx_backends_of_type(unsigned int type)
{
	if (type != 1 || !planted("mixed"))
		return __real_spx_backends_of_type(type);
	other_type = *__real_spx_backends_of_type(0);
	other_type.of[SPX_SHA512] = &other_sha512;
	return &other_type;
}

const struct spx_backends *__wrap_spx_chosen_backends(void)
{
	if (planted("mixed") && raw_smp_processor_id() == 1)
		return &other_type;
	return __real_spx_chosen_backends();
}

/* Glitches: one bit of each WOTS+ signature or, once, of a leaf that does not sign. */
void __wrap_spx_wots_sign(const struct spx_workspace *w, u8 *sig, const u8 *msg, const u8 *trace)
{
	__real_spx_wots_sign(w, sig, msg, trace);
	if (planted("glitch-chain"))
		*sig ^= 1;
}

void __wrap_spx_wots_pk_gen(struct spx_workspace *w, u8 *pks, const struct spx_adrs *adrs,
			    unsigned int count, u8 *trace, u32 traced)
{
	__real_spx_wots_pk_gen(w, pks, adrs, count, trace, traced);
	if (planted("glitch-leaf") && !adrs->layer && adrs->keypair != traced) {
		*pks ^= 1;
		*plant = 0;
	}
}

/* Mistakes on error paths, which the sweeps have to notice. */
struct spx_operation *__wrap_spx_operation_begin(const struct spx_slh_key *key,
						 struct spx_workers *workers,
						 const struct spx_message *m)
{
	struct spx_operation *op = __real_spx_operation_begin(key, workers, m);
	static void *lost;

	if (!IS_ERR(op))
		return op;
	if (planted("leak-memory"))
		WRITE_ONCE(lost, kzalloc(64, GFP_KERNEL | __GFP_NOFAIL));
	if (planted("leak-charge"))
		spx_cache_charge(1);
	if (planted("leak-reference"))
		__module_get(THIS_MODULE);
	return op;
}

int __wrap_spx_slh_verify(const struct spx_key *key, const struct spx_message *m,
			  const u8 *sig, size_t sig_len)
{
	int err = __real_spx_slh_verify(key, m, sig, sig_len);

	return err == -ENOMEM && planted("lose-error") ? 0 : err;
}
