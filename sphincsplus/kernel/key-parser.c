// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Turns the payload of add_key(2) into a key of our subtype. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <keys/asymmetric-type.h>
#include <keys/asymmetric-parser.h>
#include <linux/module.h>
#include <linux/slab.h>

#include "../keyfile/keyfile.h"
#include "keyring.h"
#include "module.h"

static struct spx_key *read_key(const void *data, size_t len)
{
	struct spx_keyfile file;
	struct spx_key *key;
	int err;

	err = spx_keyfile_parse(&file, data, len);
	key = err ? ERR_PTR(err) : spx_keyfile_load(&file);
	if (IS_ERR(key) && file.why)
		pr_notice_ratelimited("key refused: %s\n", file.why);
	spx_keyfile_release(&file);
	return key;
}

/* On -EBADMSG the next parser is tried, so @prep is not touched until the end. */
static int make_payload(struct key_preparsed_payload *prep)
{
	struct spx_key *key = read_key(prep->data, prep->datalen);
	const struct spx_params *p;
	struct spx_payload *payload;
	char *description;

	if (IS_ERR(key))
		return PTR_ERR(key);
	p = key->seeds.params;

	payload = kzalloc(sizeof(*payload), GFP_KERNEL_ACCOUNT);
	description = kasprintf(GFP_KERNEL, "%s: %*phN", p->name, p->n, key->seeds.pk_root);
	if (!payload || !description) {
		kfree(description);
		kfree(payload);
		spx_key_free(key);
		return -ENOMEM;
	}
	payload->key = key;
	payload->pub.key = payload->raw_public;
	payload->pub.keylen = spx_key_export_public(key, payload->raw_public);
	payload->pub.algo = OID__NR;
	payload->pub.id_type = KBUILD_MODNAME;
	payload->pub.pkey_algo = p->name;

	prep->payload.data[asym_subtype] = &spx_key_subtype;
	prep->payload.data[asym_crypto] = payload;
	prep->description = description;
	/* The tree cache has a limit of its own: it would use up any user's quota. */
	prep->quotalen = sizeof(*payload) + sizeof(*key);
	return 0;
}

/*
 * The keyring calls a parser without pinning its module, so rmmod may already be
 * under way. A key keeps this reference, which the keyring drops with it.
 */
static int key_parse(struct key_preparsed_payload *prep)
{
	int err;

	if (!try_module_get(THIS_MODULE))
		return -EBADMSG;
	err = make_payload(prep);
	if (err)
		module_put(THIS_MODULE);
	return err;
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
