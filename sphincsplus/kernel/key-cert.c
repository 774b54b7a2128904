// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What a key in the keyring takes from its certificate, as from the kernel's parser. */
#include <keys/asymmetric-type.h>
#include <keys/system_keyring.h>
#include <linux/slab.h>

#include "../hash/stream.h"
#include "keyring.h"
#include "proxy.h"

/* The encoding of a HashSLH-DSA signature. Any other subtype refuses it. */
#define PREHASH_ENCODING	"prehash"

/* The issuer's signature, for a restricted keyring. @sig points into @cert. */
struct spx_auth {
	struct public_key_signature sig;
	struct spx_cert *cert;
};

/* Kernels list a certificate by SHA-256, or by whichever hash its issuer has used. */
int spx_check_blacklist(struct spx_keyfile *file)
{
	struct spx_span tbs = file->cert->tbs;
	u8 digest[SPX_CERT_MAX_DIGEST];
	unsigned int id;
	int err = 0;

	if (!IS_ENABLED(CONFIG_SYSTEM_BLACKLIST_KEYRING))
		return 0;
	for (id = 0; id < SPX_HASH_ALGS && !err; id++) {
		size_t size = spx_hash_algs[id].digest_size;

		err = spx_hash_digest(NULL, id, tbs.data, tbs.len, digest, size) ?:
		      is_hash_blacklisted(digest, size, BLACKLIST_HASH_X509_TBS);
	}
	if (err == -EKEYREJECTED)
		file->why = "the certificate is blacklisted";
	return err;
}

/* Leaves @id NULL if the certificate has no @first. */
static int make_id(struct asymmetric_key_id **id, struct spx_span first, struct spx_span second)
{
	struct asymmetric_key_id *made;

	if (!first.data)
		return 0;
	made = asymmetric_key_generate_id(first.data, first.len,
					  second.data ?: first.data, second.len);
	if (IS_ERR(made))
		return PTR_ERR(made);
	*id = made;
	return 0;
}

/* After an error, the caller frees those that were made. */
int spx_make_key_ids(struct asymmetric_key_ids *ids, const struct spx_cert *cert)
{
	struct asymmetric_key_id **id = (struct asymmetric_key_id **)ids->id;
	const struct spx_span none = {};

	return make_id(&id[0], cert->serial, cert->issuer) ?:
	       make_id(&id[1], cert->key_id, none) ?:
	       make_id(&id[2], cert->subject, none);
}

/*
 * Takes the certificate out of @file. Returns NULL, and leaves it, if the issuer
 * used another algorithm: the key is then like one with no certificate.
 */
struct public_key_signature *spx_make_auth(struct spx_keyfile *file)
{
	struct spx_cert *cert = file->cert;
	const struct spx_span none = {};
	struct public_key_signature *sig;
	struct spx_auth *auth;
	int err;

	if (!cert->signed_with.params)
		return NULL;
	auth = kzalloc(sizeof(*auth), GFP_KERNEL_ACCOUNT);
	if (!auth)
		return ERR_PTR(-ENOMEM);
	sig = &auth->sig;

	err = make_id(&sig->auth_ids[0], cert->authority_serial, cert->authority_issuer) ?:
	      make_id(&sig->auth_ids[1], cert->authority_key_id, none) ?:
	      make_id(&sig->auth_ids[2], cert->issuer, none);
	if (err) {
		spx_free_auth(sig);
		return ERR_PTR(err);
	}
	sig->s = (u8 *)cert->signature.data;
	sig->s_size = cert->signature.len;
	spx_signed_data(sig) = (u8 *)cert->tbs.data;
	spx_signed_size(sig) = cert->tbs.len;
	sig->pkey_algo = cert->signed_with.params->name;
	sig->hash_algo = "none";
	sig->encoding = cert->signed_with.prehash ? PREHASH_ENCODING : "raw";

	auth->cert = cert;
	file->cert = NULL;
	return sig;
}

void spx_free_auth(struct public_key_signature *sig)
{
	struct spx_auth *auth = container_of(sig, struct spx_auth, sig);
	unsigned int i;

	if (!sig)
		return;
	for (i = 0; i < ARRAY_SIZE(sig->auth_ids); i++)
		kfree(sig->auth_ids[i]);
	kvfree(auth->cert);
	kfree(auth);
}

struct named_signature {
	const struct spx_key *key;
	const struct public_key_signature *sig;
	struct spx_algorithm algorithm;
};

static int verify_named(void *arg)
{
	const struct named_signature *named = arg;
	const struct public_key_signature *sig = named->sig;

	return spx_cert_verify(named->key, &named->algorithm,
			       (struct spx_span){ spx_signed_data(sig), spx_signed_size(sig) },
			       (struct spx_span){ sig->s, sig->s_size });
}

/*
 * A signature from a certificate or PKCS#7 names its algorithm, and that decides
 * the mode: the hash that comes with it does not mean HashSLH-DSA.
 */
int spx_verify_named(const struct spx_key *key, const struct public_key_signature *sig)
{
	const struct spx_params *p = key->params;
	struct named_signature named = { key, sig, { p } };

	if (strcmp(sig->pkey_algo, p->name))
		return -EKEYREJECTED;
	if (sig->encoding && !strcmp(sig->encoding, PREHASH_ENCODING) && p->prehash)
		named.algorithm.prehash = spx_prehash_find(p->prehash);
	else if (sig->encoding && strcmp(sig->encoding, "raw"))
		return -EINVAL;

	/* A restricted keyring asks this with the list of key types locked. */
	return spx_promptly(verify_named, &named, true);
}
