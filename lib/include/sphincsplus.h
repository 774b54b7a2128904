/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * libsphincsplus: SLH-DSA (FIPS 205), and the SPHINCS schemes that came before it.
 * Build with "pkg-config --cflags --libs sphincsplus".
 *
 * Algorithms are named "slh-dsa-sha2-128s" to "slh-dsa-shake-256f", in any letter case.
 * spx_algorithm_name() lists them all.
 *
 * A call that can fail returns 0 or a length, or else a negative number from <errno.h>, which
 * spx_strerror() puts into words. Any of them can give -ENOMEM. After a failure there is no
 * key to free, and the output holds no part of a signature.
 *
 * Any number of threads may use one key at once, and a child may use its parent's keys after
 * fork(). The library keeps no state of its own, never prints and never exits.
 */
#ifndef SPHINCSPLUS_H
#define SPHINCSPLUS_H

#include <errno.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPX_VERSION			"0.1.0"

/* Room for a raw key of SLH-DSA or SPHINCS+, for one of any scheme, and for any signature. */
#define SPX_MAX_PUBLIC_KEY_SIZE		64
#define SPX_MAX_PRIVATE_KEY_SIZE	128
#define SPX_MAX_ANY_KEY_SIZE		1088
#define SPX_MAX_SIGNATURE_SIZE		49856
#define SPX_MAX_CONTEXT_SIZE		255

/* Sign without fresh randomness. */
#define SPX_DETERMINISTIC	0x1u
/* With a pre-hash, the data is not the message but its digest. */
#define SPX_IS_DIGEST		0x2u
/*
 * Sign the data with nothing in front of it (FIPS 205, Algorithms 19 and 20). This is for
 * tests and for OpenSSL's interface. Whoever chooses the data can get a signature in any mode.
 */
#define SPX_INTERNAL		0x4u

/* For spx_options.threads: one for each CPU that the caller may run on. */
#define SPX_ALL_CPUS		(~0u)

/**
 * struct spx_options - how to sign or verify; start from SPX_OPTIONS_INIT
 * @size: sizeof(struct spx_options), which lets later releases add members
 * @context: the context string
 * @context_len: its length, at most SPX_MAX_CONTEXT_SIZE
 * @prehash: NULL for pure mode. For HashSLH-DSA, the hash: "sha224", "sha256", "sha384",
 *	"sha512", "sha512-224", "sha512-256", "sha3-224", "sha3-256", "sha3-384", "sha3-512",
 *	"shake128" (32 bytes) or "shake256" (64 bytes)
 * @random: NULL, or the randomness for a signature, in place of the system's or of none
 * @random_len: its length, which must be that of SPX_RANDOMNESS
 * @flags: any of SPX_DETERMINISTIC, SPX_IS_DIGEST and SPX_INTERNAL
 * @threads: the most threads for making a key or a signature, counting the caller. With 0
 *	or 1 none is started. They end before the call returns, and block all signals
 *
 * NULL options mean pure mode, an empty context, fresh randomness and one thread. The calls
 * that make a key use only @threads. An option that this release does not know gives -EINVAL.
 */
struct spx_options {
	size_t size;
	const uint8_t *context;
	size_t context_len;
	const char *prehash;
	const uint8_t *random;
	size_t random_len;
	unsigned int flags;
	unsigned int threads;
};

#define SPX_OPTIONS_INIT	{ sizeof(struct spx_options), NULL, 0, NULL, NULL, 0, 0, 0 }

/* The name of algorithm number @index, or NULL past the last. SLH-DSA's twelve come first. */
const char *spx_algorithm_name(size_t index);

enum spx_item {
	SPX_PUBLIC_KEY,
	SPX_PRIVATE_KEY,
	SPX_SEED,
	SPX_SIGNATURE,
	SPX_RANDOMNESS,
};

/* The bytes in such an item, or -ENOPKG for an unknown algorithm. */
int spx_algorithm_size(const char *algorithm, enum spx_item item);

/* A public key, or a private key with its public half. It does not change once it is made. */
struct spx_key;

/*
 * These five put a new key in *@key. They give -ENOPKG for an unknown algorithm, and -EINVAL
 * for a wrong length. Raw keys are as in FIPS 205, and a seed is SK.seed, SK.prf and PK.seed.
 *
 * Importing or copying a private key takes as long as making one, because its root is computed
 * again. If that differs, the key is damaged, and the error is -EKEYREJECTED.
 */
int spx_key_generate(struct spx_key **key, const char *algorithm,
		     const struct spx_options *options);
int spx_key_from_seed(struct spx_key **key, const char *algorithm, const uint8_t *seed,
		      size_t len, const struct spx_options *options);
int spx_key_import_private(struct spx_key **key, const char *algorithm, const uint8_t *raw,
			   size_t len, const struct spx_options *options);
int spx_key_import_public(struct spx_key **key, const char *algorithm, const uint8_t *raw,
			  size_t len);
int spx_key_copy(struct spx_key **key, const struct spx_key *original,
		 const struct spx_options *options);

/**
 * spx_key_decode() - load a key from the bytes of a file
 * @key: receives it
 * @data: unencrypted PKCS#8, a SubjectPublicKeyInfo or a certificate, in PEM or DER; or the
 *	text "private ALGORITHM HEX" or "public ALGORITHM HEX". Of a certificate, only the key
 *	is taken: its issuer and its dates are not checked
 * @len: the length of @data
 * @options: may be NULL
 * @why: may be NULL. After a failure it receives the cause, as a constant sentence
 *
 * Return: 0; -EBADMSG for data that is damaged or no such key; -ENOPKG for an unknown
 *	algorithm; or -EKEYREJECTED for a key or certificate that contradicts itself.
 */
int spx_key_decode(struct spx_key **key, const void *data, size_t len,
		   const struct spx_options *options, const char **why);

/* Only SLH-DSA has PEM and DER, which are PKCS#8 and SubjectPublicKeyInfo (RFC 9909). */
enum spx_format {
	SPX_RAW,
	SPX_DER,
	SPX_PEM,
	SPX_TEXT,
};

/*
 * These write a key to @out, with no terminator, and return its length. If @out is NULL, they
 * only return the length. They give -EOVERFLOW if @size is too small, -EOPNOTSUPP if the key has
 * no such format, and -ENOKEY for the private half of a public key. Wipe a private key after use.
 */
int spx_key_export_public(const struct spx_key *key, enum spx_format format, void *out,
			  size_t size);
int spx_key_export_private(const struct spx_key *key, enum spx_format format, void *out,
			   size_t size);

/* Wipes and frees a key that no thread uses any more. @key may be NULL. */
void spx_key_free(struct spx_key *key);

/* The algorithm's name, in lower case. It outlives the key. */
const char *spx_key_algorithm(const struct spx_key *key);
/* 1 for a private key, and 0 for a public one. */
int spx_key_is_private(const struct spx_key *key);
/* NULL, or the one pre-hash that a key with a HashSLH-DSA identifier works with. */
const char *spx_key_prehash(const struct spx_key *key);
/* The length of every signature by the key. */
size_t spx_signature_size(const struct spx_key *key);

/*
 * Against glitches, makes the key compute each signature twice, and fail with -EIO unless both
 * agree. Call it before other threads have the key.
 */
void spx_key_sign_twice(struct spx_key *key);

/**
 * spx_check_options() - find out before any work whether a key takes these options
 * @key: a public or a private key
 * @options: may be NULL
 * @signing: 1 for the rules of signing, or 0 for those of verifying
 *
 * Return: 0; -ENOPKG for an unknown pre-hash; -EOPNOTSUPP for a context or a pre-hash with a
 *	scheme older than FIPS 205; -EPERM if the key works only with spx_key_prehash(); -ERANGE
 *	if the pre-hash is too short to sign with the key; or -EINVAL for any other mistake.
 */
int spx_check_options(const struct spx_key *key, const struct spx_options *options, int signing);

/**
 * spx_sign() - sign a message in memory
 * @key: a private key
 * @options: may be NULL
 * @data: the message. It is read more than once, and must not change until the call returns.
 *	Whoever can change it meanwhile can collect signatures that allow forgeries, so copy a
 *	mapped file, or read it for spx_sign_stream()
 * @len: the length of @data
 * @sig: receives the signature, and must not overlap @data
 * @size: room in @sig
 *
 * Return: the length of the signature; an error of spx_check_options(); -ENOKEY for a public
 *	key; -EOVERFLOW if @size is too small; or -EIO after a fault in memory or the CPU.
 */
int spx_sign(const struct spx_key *key, const struct spx_options *options, const void *data,
	     size_t len, uint8_t *sig, size_t size);

/*
 * Returns 0 only for a valid signature, and -EKEYREJECTED for any other, whatever its length.
 * It can also give an error of spx_check_options().
 */
int spx_verify(const struct spx_key *key, const struct spx_options *options, const void *data,
	       size_t len, const uint8_t *sig, size_t sig_len);

/*
 * A message of any size, read on the calling thread. The function points *@data at the bytes
 * from @offset on, and returns how many there are, 0 at the end, or a negative error, which the
 * library passes on. The bytes must stay as they are until it is called again.
 *
 * A pass over the message starts at offset 0 and goes in order.
 */
typedef ptrdiff_t spx_read_fn(void *arg, uint64_t offset, const void **data);

/*
 * As spx_sign() and spx_verify(), for a stream. Verifying and pre-hashing make one pass. Pure
 * signing makes two, or four with spx_key_sign_twice(), and fails with -ESTALE if they differ.
 */
int spx_sign_stream(const struct spx_key *key, const struct spx_options *options,
		    spx_read_fn *read, void *arg, uint8_t *sig, size_t size);
int spx_verify_stream(const struct spx_key *key, const struct spx_options *options,
		      spx_read_fn *read, void *arg, const uint8_t *sig, size_t sig_len);

/* What one of the library's errors means, as a constant sentence. */
const char *spx_strerror(int error);

#ifdef __cplusplus
}
#endif

#endif
