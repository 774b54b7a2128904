// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Signs many records at the price of one signature: the lane library builds a
 * Merkle tree over them, and SLH-DSA signs its root. Loading logs the root.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/sphincsplus.h>
#include <crypto/sphincsplus-lanes.h>
#include <linux/err.h>
#include <linux/module.h>
#include <linux/slab.h>

#define RECORDS		16
#define RECORD_SIZE	100
#define NODE_SIZE	SPX_SHA256_DIGEST_SIZE

static const u8 label[] = "sphincsplus sample";

/* The context keeps these signatures apart from any others by the same key. */
static const struct spx_options options = { .context = label, .context_len = sizeof(label) - 1 };

static u8 records[RECORDS][RECORD_SIZE];

/* Something to sign: SHAKE gives as much output as it is asked for. */
static void make_records(void)
{
	struct spx_shake_ctx shake;
	unsigned int i;

	spx_shake256_init(&shake);
	spx_shake_absorb(&shake, label, sizeof(label) - 1);
	for (i = 0; i < RECORDS; i++)
		spx_shake_squeeze(&shake, records[i], RECORD_SIZE);
}

static void tree_root(u8 root[NODE_SIZE])
{
	u8 nodes[RECORDS * NODE_SIZE];
	struct spx_sha256_ctx prefix;
	const u8 *leaves[RECORDS];
	unsigned int i;

	/* A leaf is the hash of the label and a record. */
	for (i = 0; i < RECORDS; i++)
		leaves[i] = records[i];
	spx_sha256_prefix(&prefix, label, sizeof(label) - 1);
	spx_sha256_many(&prefix, leaves, RECORD_SIZE, nodes, RECORDS);

	/* Two nodes side by side are one 64-byte message, so each level replaces the last. */
	for (i = RECORDS / 2; i; i /= 2)
		spx_sha256_many64(nodes, nodes, i);
	memcpy(root, nodes, NODE_SIZE);
}

/* The other side has only the public key, the records and the signature. */
static int verify(const char *algorithm, const u8 *public, size_t len,
		  const u8 *sig, size_t sig_len)
{
	struct spx_key *key = spx_key_import_public(algorithm, public, len);
	u8 root[NODE_SIZE];
	int err;

	if (IS_ERR(key))
		return PTR_ERR(key);
	tree_root(root);
	err = spx_verify(key, &options, root, sizeof(root), sig, sig_len);
	spx_key_free(key);
	return err;
}

static int sign_and_verify(const char *algorithm, const struct spx_key *key, u8 *sig, size_t size)
{
	u8 root[NODE_SIZE], public[SPX_MAX_PUBLIC_KEY_SIZE];
	int public_len = spx_key_export_public(key, public);
	int sig_len, err;

	tree_root(root);
	sig_len = spx_sign(key, &options, root, sizeof(root), sig, size);
	if (sig_len < 0)
		return sig_len;
	err = verify(algorithm, public, public_len, sig, sig_len);
	if (err)
		return err;
	pr_info("signed and verified the root %*phN\n", NODE_SIZE, root);

	records[RECORDS - 1][0] ^= 1;
	err = verify(algorithm, public, public_len, sig, sig_len);
	if (err != -EKEYREJECTED)
		return err ?: -EBADMSG;
	pr_info("a changed record is refused\n");
	return 0;
}

static int __init spx_sample_init(void)
{
	const char *algorithm = "slh-dsa-sha2-128f";
	struct spx_key *key = spx_key_generate(algorithm);
	int err = -ENOMEM;
	u8 *sig;

	if (IS_ERR(key))
		return PTR_ERR(key);
	make_records();
	sig = kvmalloc(spx_signature_size(key), GFP_KERNEL);
	if (sig)
		err = sign_and_verify(algorithm, key, sig, spx_signature_size(key));
	kvfree(sig);
	spx_key_free(key);
	return err;
}

static void __exit spx_sample_exit(void)
{
}

module_init(spx_sample_init);
module_exit(spx_sample_exit);

MODULE_DESCRIPTION("Sample: a signed Merkle tree, with sphincsplus");
MODULE_LICENSE("Dual BSD/GPL");
