/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SLH-DSA (FIPS 205) for other modules, the same on every kernel.
 *
 * Algorithm names are those of /proc/crypto: "slh-dsa-sha2-128s" to
 * "slh-dsa-shake-256f" and, for SPHINCS+ v3.1, "sphincs31-sha2-128s-simple" to
 * "sphincs31-haraka-256f-robust". They may be in any letter case. Raw keys are
 * as in FIPS 205: 2n bytes public, 4n bytes private. Any number of threads may
 * use one key at once.
 *
 * With legacy_schemes=1, there are also SPHINCS+ round 3, as "sphincs3-sha2-128s-simple"
 * and so on, and SPHINCS-256, as "sphincs256-chacha12" and so on. The keys of SPHINCS-256
 * have 1,056 and 1,088 bytes, and its signatures are always deterministic.
 */
#ifndef _CRYPTO_SPHINCSPLUS_H
#define _CRYPTO_SPHINCSPLUS_H

#include <linux/types.h>

/* The first two leave out SPHINCS-256. */
#define SPX_MAX_PUBLIC_KEY_SIZE		64
#define SPX_MAX_PRIVATE_KEY_SIZE	128
#define SPX_MAX_ANY_KEY_SIZE		1088
#define SPX_MAX_CONTEXT_SIZE		255

struct spx_key;

/**
 * struct spx_options - how to sign or verify
 * @context: the context string
 * @context_len: its length, at most SPX_MAX_CONTEXT_SIZE
 * @prehash: NULL for pure mode. For HashSLH-DSA, the data is a digest, and this
 *	names its hash: "sha224", "sha256", "sha384", "sha512", "sha512-224",
 *	"sha512-256", "sha3-224", "sha3-256", "sha3-384", "sha3-512",
 *	"shake128" (32 bytes) or "shake256" (64 bytes)
 * @deterministic: sign without fresh randomness; ignored when verifying
 *
 * All zeros mean pure mode, fresh randomness and an empty context. Only FIPS 205
 * has modes, so the other algorithms' keys refuse a context and a pre-hash.
 */
struct spx_options {
	const u8 *context;
	size_t context_len;
	const char *prehash;
	bool deterministic;
};

/**
 * spx_key_generate() - make a new private key
 * @algorithm: the parameter set
 *
 * Context: Process context. Sleeps, and waits for the random number generator.
 * Return: the key, or an ERR_PTR(): -ENOPKG for an unknown algorithm, -ENOMEM,
 *	-EINTR after a signal, or -EIO if sign_twice has found a fault.
 */
struct spx_key *spx_key_generate(const char *algorithm);

/**
 * spx_key_import_private() - load a raw private key, and check its root
 * @algorithm: the parameter set
 * @raw: SK.seed, SK.prf, PK.seed and PK.root
 * @len: 4n
 *
 * Context: Process context. Sleeps, for as long as generating a key takes.
 * Return: the key, or an ERR_PTR(): -ENOPKG for an unknown algorithm, -EINVAL
 *	for a wrong length, -EKEYREJECTED if the seeds do not give PK.root,
 *	-ENOMEM, or -EINTR after a fatal signal.
 */
struct spx_key *spx_key_import_private(const char *algorithm, const u8 *raw,
				       size_t len);

/**
 * spx_key_import_public() - load a raw public key
 * @algorithm: the parameter set
 * @raw: PK.seed and PK.root
 * @len: 2n
 *
 * Context: Process context. May sleep.
 * Return: the key, or an ERR_PTR(): -ENOPKG for an unknown algorithm, -EINVAL
 *	for a wrong length, or -ENOMEM.
 */
struct spx_key *spx_key_import_public(const char *algorithm, const u8 *raw,
				      size_t len);

/**
 * spx_key_export_private() - copy out the raw private key
 * @key: a private key
 * @raw: receives it; wipe it after use
 *
 * Context: Any context.
 * Return: its length, -EINVAL for a public key, or -EOVERFLOW for one of SPHINCS-256.
 */
int spx_key_export_private(const struct spx_key *key,
			   u8 raw[SPX_MAX_PRIVATE_KEY_SIZE]);

/**
 * spx_key_export_public() - copy out the raw public key
 * @key: a public or a private key
 * @raw: receives it
 *
 * Context: Any context.
 * Return: its length, or -EOVERFLOW for a key of SPHINCS-256.
 */
int spx_key_export_public(const struct spx_key *key,
			  u8 raw[SPX_MAX_PUBLIC_KEY_SIZE]);

/**
 * spx_key_copy_private() - copy out the raw private key, of any algorithm
 * @key: a private key
 * @raw: receives it; wipe it after use
 * @size: room in @raw. SPX_MAX_ANY_KEY_SIZE is always enough
 *
 * Context: Any context.
 * Return: its length, -EINVAL for a public key, or -EOVERFLOW if @size is too small.
 */
int spx_key_copy_private(const struct spx_key *key, u8 *raw, size_t size);

/**
 * spx_key_copy_public() - copy out the raw public key, of any algorithm
 * @key: a public or a private key
 * @raw: receives it
 * @size: room in @raw. SPX_MAX_ANY_KEY_SIZE is always enough
 *
 * Context: Any context.
 * Return: its length, or -EOVERFLOW if @size is too small.
 */
int spx_key_copy_public(const struct spx_key *key, u8 *raw, size_t size);

/**
 * spx_key_free() - wipe and free a key that no thread uses any more
 * @key: the key, NULL or an ERR_PTR()
 *
 * Context: Process context. May sleep.
 */
void spx_key_free(struct spx_key *key);

/**
 * spx_signature_size() - the length of every signature by a key
 * @key: a public or a private key
 *
 * Context: Any context.
 * Return: 7,856 to 49,856 bytes.
 */
size_t spx_signature_size(const struct spx_key *key);

/**
 * spx_sign() - sign a message, or a digest
 * @key: a private key
 * @options: the mode, or NULL for pure, hedged and an empty context
 * @data: the message; with @options->prehash, its digest, of 2n bytes or more
 * @len: the length of @data
 * @sig: receives the signature; must not overlap @data
 * @size: room in @sig
 *
 * @data is read more than once, and must not change until the call returns.
 * Whoever can change it meanwhile can collect signatures that allow forgeries,
 * so copy data that lies in shared memory or in the page cache.
 *
 * After an error, @sig holds no part of a signature.
 *
 * Context: Process context. Sleeps, for seconds with an "s" set, and may use
 *	the other CPUs that the caller is allowed on.
 * Return: the length of the signature; -EINVAL for a public key, a wrong option
 *	or a wrong digest length; -EOVERFLOW if @size is too small; -ENOMEM;
 *	-EINTR after a fatal signal; or -EIO if the computation contradicts the
 *	key or itself, which means a fault in memory or in the CPU.
 */
int spx_sign(const struct spx_key *key, const struct spx_options *options,
	     const void *data, size_t len, u8 *sig, size_t size);

/**
 * spx_verify() - check a signature
 * @key: a public or a private key
 * @options: the mode, or NULL for pure with an empty context
 * @data: the message; with @options->prehash, its digest
 * @len: the length of @data
 * @sig: the signature
 * @sig_len: its length
 *
 * Context: Process context. Sleeps.
 * Return: 0 only if the signature is valid; -EKEYREJECTED if it is not, whatever
 *	its length; -EINVAL for a wrong option or digest length; -ENOMEM; or
 *	-EINTR after a fatal signal.
 */
int spx_verify(const struct spx_key *key, const struct spx_options *options,
	       const void *data, size_t len, const u8 *sig, size_t sig_len);

#endif
