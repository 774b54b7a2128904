// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What keyctl(2) and the rest of the kernel can do with one of our keys. */
#include <linux/keyctl.h>
#include <linux/module.h>
#include <linux/seq_file.h>
#include <linux/slab.h>

#include "../keyfile/keyctl-options.h"
#include "calls.h"
#include "keyring.h"

static const struct spx_payload *payload_of(const struct key *key)
{
	return key->payload.data[asym_crypto];
}

static void key_describe(const struct key *key, struct seq_file *m)
{
	const struct public_key *pub = &payload_of(key)->pub;
	const struct spx_key *ours = payload_of(key)->key;
	unsigned int at;

	seq_printf(m, "%s ", pub->pkey_algo);
	/* The format takes at most 64 bytes. */
	for (at = 0; at < pub->keylen; at += 64)
		seq_printf(m, "%*phN", min(pub->keylen - at, 64U), pub->key + at);
	if (ours->setup.masking)
		seq_puts(m, spx_key_is_masked(ours) ? " masked" : " unmasked");
}

static void key_destroy(void *crypto, void *auth)
{
	struct spx_payload *payload = crypto;

	if (payload)
		spx_key_free(payload->key);
	kfree(payload);
	spx_free_auth(auth);
}

static int read_options(struct spx_keyctl_options *enc, const struct key *key,
			const char *encoding, const char *hash)
{
	const struct spx_payload *payload = payload_of(key);
	int err = spx_keyctl_options_parse(enc, payload->key->params, payload->raw_public,
					   encoding);

	enc->options.prehash = hash;
	return err;
}

static int key_query(const struct kernel_pkey_params *params,
		     struct kernel_pkey_query *info)
{
	const struct spx_payload *payload = payload_of(params->key);
	const struct spx_key *key = payload->key;
	const struct spx_prehash *prehash = NULL;
	struct spx_keyctl_options enc;
	bool can_sign;
	int err;

	err = read_options(&enc, params->key, params->encoding, params->hash_algo);
	if (err)
		return err;
	if (params->hash_algo) {
		prehash = spx_prehash_find(params->hash_algo);
		if (!prehash)
			return -EINVAL;
	}
	/* A HashSLH-DSA key still answers a query that names no hash. */
	err = spx_mode_check(key, enc.options.context_len, prehash ?: key->only_prehash, true);
	if (err && err != -ERANGE)
		return -EINVAL;
	can_sign = key->is_private && !err;

	/* keyctl(2) asks this before each signature, and then allocates the buffers. */
	err = key->is_private ? spx_call_await_room() : 0;
	if (err)
		return err;

	memset(info, 0, sizeof(*info));
	info->supported_ops = KEYCTL_SUPPORTS_VERIFY;
	if (can_sign)
		info->supported_ops |= KEYCTL_SUPPORTS_SIGN;
	info->key_size = payload->pub.keylen * BITS_PER_BYTE;
	info->max_data_size = prehash ? prehash->digest_size : U16_MAX;
	info->max_sig_size = spx_signature_size(key);
	return 0;
}

static int key_sign(struct kernel_pkey_params *params, const void *in, void *out)
{
	size_t held = kmalloc_size_roundup(params->in_len) + kmalloc_size_roundup(params->out_len);
	const struct spx_key *key = payload_of(params->key)->key;
	struct spx_keyctl_options enc;
	struct spx_turn turn;
	int ret;

	if (params->op != kernel_pkey_sign)
		return -EOPNOTSUPP;
	/* The options may take another page. */
	ret = read_options(&enc, params->key, params->encoding, params->hash_algo) ?:
	      spx_turn_take(&turn, false, held + PAGE_SIZE);
	if (ret)
		return ret;
	ret = spx_sign(key, &enc.options, in, params->in_len, out, params->out_len);
	spx_turn_end(&turn);
	return spx_call_result(ret);
}

static int key_verify(const struct key *k, const struct public_key_signature *sig)
{
	const struct spx_key *key = payload_of(k)->key;
	struct spx_keyctl_options enc;
	int err;

	/* Only keyctl leaves the algorithm unnamed. */
	if (sig->pkey_algo)
		err = spx_verify_named(key, sig);
	else
		err = read_options(&enc, k, sig->encoding, sig->hash_algo) ?:
		      spx_verify(key, &enc.options, spx_signed_data(sig), spx_signed_size(sig),
				 sig->s, sig->s_size);
	return spx_call_result(err);
}

struct asymmetric_key_subtype spx_key_subtype = {
	.owner = THIS_MODULE,
	.name = KBUILD_MODNAME,
	.name_len = sizeof(KBUILD_MODNAME) - 1,
	.describe = key_describe,
	.destroy = key_destroy,
	.query = key_query,
	.eds_op = key_sign,
	.verify_signature = key_verify,
};
