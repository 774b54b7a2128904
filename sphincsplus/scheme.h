/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The interface between keys and modes above, and a signature scheme below. */
#ifndef _SPX_SCHEME_H
#define _SPX_SCHEME_H

#include "family/family.h"
#include "platform.h"

/* No set in the table takes more memory than this for each worker of an operation. */
#define SPX_WORKSPACE_LIMIT	(256 * 1024)

struct spx_backends;
struct spx_node_backend;
struct spx_node_family;
struct spx_prehash;

/**
 * struct spx_params - a parameter set: one row of the table in params.c
 * @name: as in /proc/crypto
 * @scheme: how it signs
 * @family: its hash functions, or NULL for SPHINCS-256
 * @node_family: those of SPHINCS-256
 * @n: bytes in a node
 * @d: layers of the hypertree
 * @hp: h', the height of each tree in it
 * @a: the height of a FORS tree, or of the HORST tree
 * @k: FORS trees, or the secrets that HORST reveals
 * @fors_lsb_first: FORS indices start at the lowest bit of each byte of the digest
 * @bare_message: nothing comes before the message, so there is no context or pre-hash
 * @oid: the last arc of its identifier, 2.16.840.1.101.3.4.3.oid (RFC 9909). A set
 *	that has none has 0 here, and only the text form of keys and raw signatures
 * @prehash_oid: the same for its HashSLH-DSA identifier
 * @prehash: the hash that @prehash_oid names
 */
struct spx_params {
	const char *name;
	const struct spx_scheme *scheme;
	const struct spx_family *family;
	const struct spx_node_family *node_family;
	unsigned int n, d, hp, a, k;
	bool fors_lsb_first, bare_message;
	u8 oid, prehash_oid;
	const char *prehash;
};

/**
 * struct spx_setup - how a key's operations run
 * @backends: NULL for those chosen for each CPU. Must outlive the key
 * @threads: the most workers for an operation; 0 for the platform's setting
 * @cache_size: bytes of tree cache
 * @masking: an enum spx_masking_level
 * @verify_after_sign: check each signature, whatever the platform's setting
 * @sign_twice: compute each signature twice, likewise
 * @node_backend: for SPHINCS-256, in place of the best of its list; or NULL
 */
struct spx_setup {
	const struct spx_backends *backends;
	unsigned int threads;
	size_t cache_size;
	unsigned int masking;
	bool verify_after_sign, sign_twice;
	const struct spx_node_backend *node_backend;
};

/**
 * struct spx_key - the start of every scheme's key
 * @params: its parameter set
 * @family: that of @params, or its masked form
 * @is_private: whether it can sign
 * @only_prehash: from a HashSLH-DSA identifier, the one mode it allows; or NULL
 * @setup: how its operations run
 */
struct spx_key {
	const struct spx_params *params;
	const struct spx_family *family;
	bool is_private;
	const struct spx_prehash *only_prehash;
	struct spx_setup setup;
};

/* What a key's raw bytes hold. Except in SPHINCS-256, a private key ends with its public key. */
enum spx_key_form {
	SPX_KEY_NEW,		/* nothing: draw the seeds at random */
	SPX_KEY_PUBLIC,
	SPX_KEY_SEEDS,		/* what a private key is computed from */
	SPX_KEY_PRIVATE,
};

/**
 * struct spx_scheme - a signature scheme
 * @key_memory: the size of its key structure, which the family's state follows
 * @key_size: the bytes of a raw key in some form
 * @signature_size: the bytes of every signature
 * @load: fills in a key of which only struct spx_key is set, from any form but
 *	SPX_KEY_NEW. Returns -EKEYREJECTED for a private key that contradicts itself
 * @store: writes the raw public or private key
 * @release: frees what @load has allocated, even if it failed. Optional
 * @sign: with n bytes of randomness, or deterministically if those are NULL
 * @verify: returns 0 only for a valid signature
 */
struct spx_scheme {
	size_t key_memory;
	size_t (*key_size)(const struct spx_params *p, enum spx_key_form form);
	size_t (*signature_size)(const struct spx_params *p);
	int (*load)(struct spx_key *key, enum spx_key_form form, const u8 *raw);
	void (*store)(const struct spx_key *key, enum spx_key_form form, u8 *raw);
	void (*release)(struct spx_key *key);
	int (*sign)(const struct spx_key *key, const struct spx_message *m, const u8 *random,
		    u8 *sig);
	int (*verify)(const struct spx_key *key, const struct spx_message *m, const u8 *sig,
		      size_t sig_len);
};

/* FIPS 205, and SPHINCS+ in round 3 and v3.1. */
extern const struct spx_scheme spx_slh_scheme;
extern const struct spx_scheme spx_sphincs256_scheme;

static inline bool spx_verifies_after_sign(const struct spx_key *key)
{
	return key->setup.verify_after_sign || READ_ONCE(spx_settings.verify_after_sign);
}

static inline bool spx_signs_twice(const struct spx_key *key)
{
	return key->setup.sign_twice || READ_ONCE(spx_settings.sign_twice);
}

/* The most workers for signing @m or, if that is NULL, for making the key. */
static inline unsigned int spx_threads_for(const struct spx_key *key, const struct spx_message *m)
{
	return m && m->threads ? m->threads : key->setup.threads;
}

#endif
