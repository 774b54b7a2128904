// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keys and signatures from the core that is linked into this program. */
#include <linux/err.h>
#include <string.h>

#include "signers.h"
#include "sphincsplus/family/nodes.h"
#include "sphincsplus/key.h"

struct spx_fixture spx_fixture;

static struct spx_backends backends;
static struct spx_setup setup;
static struct spx_key *key;

static struct spx_key *key_from_seeds(const struct spx_params *set, const struct spx_setup *how)
{
	u8 seeds[SPX_MAX_ANY_KEY_SIZE];
	unsigned int i;

	for (i = 0; i < sizeof(seeds); i++)
		seeds[i] = i;
	return spx_key_create(set, SPX_KEY_SEEDS, seeds, spx_key_size(set, SPX_KEY_SEEDS), how);
}

static int sign(const struct spx_key *signer, const struct spx_options *options, u8 *sig)
{
	int len = spx_sign(signer, options, spx_fixture.message, SPX_BENCH_MESSAGE_SIZE, sig,
			   SPX_BENCH_MAX_SIG_SIZE);

	return len < 0 ? len : 0;
}

static int verify(const struct spx_key *signer, const u8 *sig)
{
	return spx_verify(signer, NULL, spx_fixture.message, SPX_BENCH_MESSAGE_SIZE, sig,
			  spx_signature_size(signer));
}

int spx_fixture_start(const struct spx_row *row)
{
	static const struct spx_options deterministic = { .deterministic = true };
	struct spx_fixture *f = &spx_fixture;
	bool needs_sig = row->operation == SPX_VERIFY;
	struct spx_key *signer;
	int err;

	memset(f->out, 0, sizeof(f->out));
	if (f->set == row->set && (f->has_sig || !needs_sig))
		return 0;

	signer = key_from_seeds(row->set, NULL);
	if (IS_ERR(signer))
		return PTR_ERR(signer);
	f->set = row->set;
	spx_key_copy_private(signer, f->private_key, sizeof(f->private_key));
	spx_key_copy_public(signer, f->public_key, sizeof(f->public_key));
	err = needs_sig ? sign(signer, &deterministic, f->sig) : 0;
	f->has_sig = needs_sig && !err;
	spx_key_free(signer);
	return err;
}

struct spx_setup spx_portable_setup(const struct spx_params *set)
{
	const struct spx_node_backend *const *list = NULL;
	struct spx_setup portable = { .backends = &spx_generic_backends };

	if (set->node_family)
		list = set->node_family->backends;
	while (list && *list)
		portable.node_backend = *list++;
	return portable;
}

bool spx_fixture_check(const struct spx_row *row)
{
	struct spx_setup portable = spx_portable_setup(row->set);
	unsigned int len = spx_key_size(row->set, SPX_KEY_PUBLIC);
	struct spx_key *public;
	bool valid;

	if (row->operation != SPX_SIGN)
		return true;
	public = spx_key_create(row->set, SPX_KEY_PUBLIC, spx_fixture.public_key, len, &portable);
	valid = !IS_ERR(public) && !verify(public, spx_fixture.out);
	spx_key_free(public);
	return valid;
}

static int process_start(const struct spx_row *row)
{
	backends = spx_row_backends(row);
	setup = (struct spx_setup){
		.backends = &backends,
		.threads = row->core ? 1 : row->threads,
		.cache_size = row->cached ? spx_settings.cache_kib * 1024UL : 0,
		.masking = row->masking,
	};
	if (row->operation == SPX_KEYGEN)
		return 0;
	key = key_from_seeds(row->set, &setup);
	return IS_ERR(key) ? PTR_ERR(key) : spx_fixture_start(row);
}

static int process_run(const struct spx_row *row)
{
	struct spx_key *made;

	if (row->operation == SPX_SIGN)
		return sign(key, NULL, spx_fixture.out);
	if (row->operation == SPX_VERIFY)
		return verify(key, spx_fixture.sig);
	made = spx_key_create(row->set, SPX_KEY_NEW, NULL, 0, &setup);
	if (IS_ERR(made))
		return PTR_ERR(made);
	spx_key_free(made);
	return 0;
}

static void process_stop(const struct spx_row *row)
{
	spx_key_free(key);
	key = NULL;
}

const struct spx_work spx_in_process = {
	.start = process_start,
	.run = process_run,
	.check = spx_fixture_check,
	.stop = process_stop,
};
