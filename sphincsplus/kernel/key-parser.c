// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Turns the payload of add_key(2) into a key of our subtype. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <keys/asymmetric-type.h>
#include <keys/asymmetric-parser.h>
#include <linux/module.h>
#include <linux/slab.h>

#include "calls.h"
#include "keyring.h"
#include "module.h"
#include "proxy.h"

/*
 * What a key takes of its owner's quota: about the memory of the largest, but for some
 * of the legacy schemes, which are charged their own. It also limits how many
 * certificates' signatures, which are not charged, a user can keep.
 * The tree cache has a limit of its own, since it would use up the whole quota.
 */
#define KEY_QUOTA	984UL
/* Reading text never yields, so only this much of it may be read at the caller's pace. */
#define SHORT_PAYLOAD	1024

/* The parts of a key, until the keyring takes them. */
struct parts {
	struct spx_payload *payload;
	struct asymmetric_key_ids *ids;
	struct public_key_signature *auth;
	char *description;
	size_t quota;
};

static void free_parts(struct parts *parts)
{
	unsigned int i;

	spx_key_subtype.destroy(parts->payload, parts->auth);
	for (i = 0; parts->ids && i < ARRAY_SIZE(parts->ids->id); i++)
		kfree(parts->ids->id[i]);
	kfree(parts->ids);
	kfree(parts->description);
}

static int take_key(struct parts *parts, struct spx_keyfile *file)
{
	const struct spx_params *p = file->params;
	size_t len = spx_key_size(p, SPX_KEY_PUBLIC);
	struct spx_payload *payload;
	struct spx_key *key;

	payload = kzalloc(struct_size(payload, raw_public, len), GFP_KERNEL_ACCOUNT);
	parts->payload = payload;
	/* This may stay empty, but older kernels' key_or_keyring does not check for NULL. */
	parts->ids = kzalloc(sizeof(*parts->ids), GFP_KERNEL_ACCOUNT);
	parts->description = kmalloc(SPX_CERT_DESCRIPTION_SIZE, GFP_KERNEL);
	if (!payload || !parts->ids || !parts->description)
		return -ENOMEM;

	key = spx_keyfile_load(file, NULL);
	if (IS_ERR(key))
		return PTR_ERR(key);
	payload->key = key;
	payload->pub.key = payload->raw_public;
	payload->pub.keylen = spx_key_copy_public(key, payload->raw_public, len);
	payload->pub.algo = OID__NR;
	payload->pub.id_type = KBUILD_MODNAME;
	payload->pub.pkey_algo = p->name;

	/* A key displaces any other of the same name, so its two halves get different names. */
	snprintf(parts->description, SPX_CERT_DESCRIPTION_SIZE, "%s%s: %*phN", p->name,
		 key->is_private ? " private" : "", p->n,
		 payload->raw_public + len - p->n);
	parts->quota = spx_is_legacy_set(p) ? max(KEY_QUOTA, spx_key_memory(key) + len) : KEY_QUOTA;
	return 0;
}

static int take_cert(struct parts *parts, struct spx_keyfile *file)
{
	const struct spx_cert *cert = file->cert;
	struct public_key_signature *auth;
	int err;

	err = spx_check_blacklist(file) ?: spx_make_key_ids(parts->ids, cert);
	if (err)
		return err;
	spx_cert_describe(cert, parts->description);
	spx_set_key_usage(&parts->payload->pub, cert->is_ca, cert->signs_data, cert->signs_certs);
	/* The signature is not charged, because most are larger than a user's whole quota. */
	parts->quota += cert->tbs.len;

	auth = spx_make_auth(file);
	if (IS_ERR(auth))
		return PTR_ERR(auth);
	parts->auth = auth;
	return 0;
}

/* On -EBADMSG the next parser is tried, so @prep is not touched until the end. */
static int make_payload(void *arg)
{
	struct key_preparsed_payload *prep = arg;
	struct spx_keyfile file;
	struct parts parts = {};
	int err;

	err = spx_keyfile_parse(&file, prep->data, prep->datalen) ?: take_key(&parts, &file);
	if (!err && file.cert)
		err = take_cert(&parts, &file);
	if (err && file.why)
		pr_notice_ratelimited("key refused: %s\n", file.why);
	spx_keyfile_release(&file);
	if (err) {
		free_parts(&parts);
		return err;
	}

	prep->payload.data[asym_subtype] = &spx_key_subtype;
	prep->payload.data[asym_crypto] = parts.payload;
	prep->payload.data[asym_key_ids] = parts.ids;
	prep->payload.data[asym_auth] = parts.auth;
	prep->description = parts.description;
	prep->quotalen = parts.quota;
	return 0;
}

/*
 * The keyring calls a parser without pinning its module, so rmmod may already be
 * under way. A key keeps this reference, which the keyring drops with it.
 */
static int key_parse(struct key_preparsed_payload *prep)
{
	size_t held = kmalloc_size_roundup(prep->datalen) + strlen(prep->orig_description ?: "");
	struct spx_turn turn;
	int err;

	if (spx_await_load() || !try_module_get(THIS_MODULE))
		return -EBADMSG;
	err = spx_turn_take(&turn, true, held);
	if (!err) {
		err = spx_promptly(make_payload, prep, prep->datalen <= SHORT_PAYLOAD);
		spx_turn_end(&turn);
	}
	if (err)
		module_put(THIS_MODULE);
	return spx_call_result(err);
}

static struct asymmetric_key_parser parser = {
	.owner = THIS_MODULE,
	.name = KBUILD_MODNAME,
	.parse = key_parse,
};

int __init spx_parser_init(void)
{
	return register_asymmetric_key_parser(&parser);
}

void spx_parser_exit(void)
{
	unregister_asymmetric_key_parser(&parser);
}
