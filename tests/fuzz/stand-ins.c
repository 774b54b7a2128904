// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The linker's --wrap puts these in place of all that is slow and parses nothing.
 * No mutation would keep a real signature good, so these also open the way to the
 * code behind a signature check.
 */
#include <openssl/pkcs12.h>

#include "harness.h"
#include "sphincsplus/slh/slh.h"
#include "tools/spxctl/cms.h"
#include "tools/spxctl/compression.h"
#include "tools/spxctl/encode.h"
#include "tools/spxctl/file.h"
#include "tools/spxctl/hash.h"

/* In place of 128 MiB, which a few KiB of input can reach. */
#define MAX_UNPACKED	100000

struct spx_span input_file;
struct spx_bytes last_verified;

typeof(spx_slh_keygen) __wrap_spx_slh_keygen;
typeof(spx_slh_verify) __wrap_spx_slh_verify;
typeof(spx_sign_stream) __wrap_spx_sign_stream;
typeof(PKCS12_pbe_crypt) __wrap_PKCS12_pbe_crypt;
typeof(spx_file_read) __wrap_spx_file_read;
typeof(spx_decompress) __wrap_spx_decompress, __real_spx_decompress;

/* Any seeds give any root that does not start with a zero. */
int __wrap_spx_slh_keygen(struct spx_slh_key *key, bool check)
{
	return check && !key->seeds.pk_root[0] ? -EKEYREJECTED : 0;
}

int __wrap_spx_slh_verify(const struct spx_key *key, const struct spx_message *m, const u8 *sig,
			  size_t sig_len)
{
	struct spx_span signature = exact_copy((struct spx_span){ sig, sig_len });
	struct spx_bytes all = {};
	const u8 *data;
	ssize_t len;

	spx_bytes_add(&all, m->prefix, m->prefix_len);
	while ((len = m->reader->read(m->reader, all.len - m->prefix_len, &data)) > 0)
		spx_bytes_add(&all, data, len);
	require(!len);
	if (!spx_span_eat(&signature, GOOD_SIGNATURE))
		return -EKEYREJECTED;
	last_verified = all;
	return 0;
}

static bool holds(struct spx_span whole, struct spx_span part)
{
	return memmem(whole.data, whole.len, part.data, part.len);
}

bool was_signed(struct spx_span content, struct spx_span type)
{
	struct spx_span message = spx_bytes_span(&last_verified);
	u8 oid[] = SPX_OID_HASHES, *arc = oid + sizeof(oid) - 1;
	const struct spx_prehash *hash;
	u8 room[SPX_MAX_DIGEST_SIZE];

	require(message.len >= 2);
	/* HashSLH-DSA hides what it signs. */
	if (message.data[0])
		return true;
	spx_span_skip(&message, 2);
	if (spx_span_equal(message, content))
		return spx_span_is(type, SPX_OID_DATA);

	for (*arc = 1; (hash = spx_hash_by_oid((struct spx_span){ oid, sizeof(oid) })); ++*arc)
		if (holds(message, spx_hash_span(hash, content, room)))
			return holds(message, type);
	return false;
}

int __wrap_spx_sign_stream(const struct spx_key *key, const struct spx_options *options,
			   spx_read_fn *read, void *arg, u8 *sig, size_t size)
{
	memcpy(sig, GOOD_SIGNATURE, strlen(GOOD_SIGNATURE));
	return strlen(GOOD_SIGNATURE);
}

/* The file names its own number of rounds. Here the ciphertext is the key. */
unsigned char *__wrap_PKCS12_pbe_crypt(const X509_ALGOR *scheme, const char *pass, int pass_len,
				       const unsigned char *in, int in_len, unsigned char **out,
				       int *out_len, int encrypt)
{
	*out = in_len ? OPENSSL_memdup(in, in_len) : NULL;
	*out_len = in_len;
	return *out;
}

int __wrap_spx_file_read(const char *path, size_t limit, struct spx_bytes *out)
{
	struct spx_span file = strcmp(path, INPUT_PATH) ? span_of("secret\n") : input_file;

	spx_bytes_add(out, file.data, file.len);
	return 0;
}

int __wrap_spx_decompress(const struct spx_codec *codec, struct spx_span in, size_t limit,
			  struct spx_bytes *out)
{
	int err = __real_spx_decompress(codec, in, MAX_UNPACKED, out);

	require(!err || err == -ENODATA || err == -EBADMSG || err == -EFBIG || err == -ENOMEM ||
		err == -EOPNOTSUPP);
	require(err || out->len <= MAX_UNPACKED);
	return err;
}
