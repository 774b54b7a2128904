/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Building key files, for the suites that read them. Memory goes with the test. */
#ifndef _SPX_KUNIT_KEY_FILES_H
#define _SPX_KUNIT_KEY_FILES_H

#include <linux/hex.h>
#include <linux/slab.h>

#include "../sphincsplus/keyfile/keyfile.h"
#include "support.h"

/* The last arcs of identifiers */
#define SHA2_128F	21
#define SHAKE_128F	27
#define HASH_SHA2_128F	36

/* All of these use the variable "test". */
#define JOIN(...)	join(test, (struct spx_span[]){ __VA_ARGS__, { NULL, SIZE_MAX } })
#define TAG(tag, ...)	wrap(test, tag, JOIN(__VA_ARGS__))
#define SEQ(...)	TAG(SPX_DER_SEQUENCE, __VA_ARGS__)
#define BYTES(literal)	((struct spx_span){ (const u8 *)literal, sizeof(literal) - 1 })
#define NOTHING		BYTES("")

static inline struct spx_span text(const char *string)
{
	return (struct spx_span){ (const u8 *)string, strlen(string) };
}

static inline struct spx_span in_hex(struct kunit *test, struct spx_span raw)
{
	char *hex = spx_test_alloc(test, 2 * raw.len + 1);

	bin2hex(hex, raw.data, raw.len);
	return text(hex);
}

static inline struct spx_span join(struct kunit *test, const struct spx_span *parts)
{
	size_t len = 0, count, i;
	u8 *out;

	for (count = 0; parts[count].len != SIZE_MAX; count++)
		len += parts[count].len;
	out = spx_test_alloc(test, len);
	for (len = 0, i = 0; i < count; len += parts[i++].len)
		if (parts[i].len)
			memcpy(out + len, parts[i].data, parts[i].len);
	return (struct spx_span){ out, len };
}

static inline struct spx_span wrap(struct kunit *test, u8 tag, struct spx_span content)
{
	size_t len = content.len, extra = len < 0x80 ? 0 : DIV_ROUND_UP(fls(len), 8), i;
	u8 header[6] = { tag, extra ? 0x80 | extra : len };

	for (i = 0; i < extra; i++)
		header[1 + extra - i] = len >> 8 * i;
	return JOIN({ header, 2 + extra }, content);
}

static inline struct spx_span bit_string(struct kunit *test, u8 tag, struct spx_span bytes)
{
	return TAG(tag, BYTES("\0"), bytes);
}

static inline struct spx_span nist_oid(struct kunit *test, u8 arc)
{
	struct spx_span last = { &arc, 1 };

	return TAG(SPX_DER_OID, BYTES("\x60\x86\x48\x01\x65\x03\x04\x03"), last);
}

static inline struct spx_span public_info(struct kunit *test, u8 arc, struct spx_span raw)
{
	return SEQ(SEQ(nist_oid(test, arc)), bit_string(test, SPX_DER_BIT_STRING, raw));
}

static inline struct spx_span private_info(struct kunit *test, u8 arc, struct spx_span raw)
{
	return SEQ(BYTES("\2\1\0"), SEQ(nist_oid(test, arc)), TAG(SPX_DER_OCTET_STRING, raw));
}

/* The public half of a raw private key */
static inline struct spx_span half(struct spx_span raw)
{
	return (struct spx_span){ raw.data + raw.len / 2, raw.len / 2 };
}

/* Parsing does no hashing, so any bytes serve as a key. */
static inline struct spx_span any_bytes(struct kunit *test, size_t len, u64 seed)
{
	return (struct spx_span){ spx_test_random(test, len, seed), len };
}

static inline struct spx_span pem(struct kunit *test, const char *label, struct spx_span der)
{
	static const char digits[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
	u8 *out = spx_test_alloc(test, 2 * der.len + 8);
	struct spx_span body = { out };
	size_t i, j;

	for (i = 0; i < der.len; i += 3) {
		u32 bits = 0;

		for (j = 0; j < 3; j++)
			bits = bits << 8 | (i + j < der.len ? der.data[i + j] : 0);
		for (j = 0; j < 4; j++)
			out[body.len++] = i + j > der.len ? '=' : digits[bits >> (18 - 6 * j) & 63];
		if (i % 48 == 45 || i + 3 >= der.len)
			out[body.len++] = '\n';
	}
	return JOIN(text("-----BEGIN "), text(label), text("-----\n"), body,
		    text("-----END "), text(label), text("-----\n"));
}

static inline void release_file(void *file)
{
	spx_keyfile_release(file);
}

static inline struct spx_keyfile *accepted(struct kunit *test, struct spx_span in)
{
	struct spx_keyfile *file = spx_test_alloc(test, sizeof(*file));
	int err = spx_keyfile_parse(file, in.data, in.len);

	KUNIT_ASSERT_EQ_MSG(test, err, 0, "%s", file->why ?: "not ours");
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, release_file, file), 0);
	return file;
}

/* After an error, no part of a key may be left. */
static inline bool is_wiped(const struct spx_keyfile *file)
{
	return !file->params && !file->cert && !memchr_inv(file->raw, 0, sizeof(file->raw));
}

/* @cause is part of the explanation, or NULL if the input is not ours to explain. */
static inline void refused(struct kunit *test, struct spx_span in, int err, const char *cause)
{
	struct spx_keyfile file;

	KUNIT_EXPECT_EQ_MSG(test, spx_keyfile_parse(&file, in.data, in.len), err, "for \"%s\"",
			    cause ?: "not ours");
	KUNIT_EXPECT_TRUE_MSG(test, cause ? file.why && strstr(file.why, cause) : !file.why,
			      "\"%s\", not \"%s\"", file.why ?: "", cause ?: "");
	KUNIT_EXPECT_TRUE(test, is_wiped(&file));
	spx_keyfile_release(&file);
}

/* Each is parsed at the very end of an allocation, where KASAN sees an overrun. */
static inline void refuses_truncations(struct kunit *test, struct spx_span in)
{
	u8 *end = (u8 *)spx_test_alloc(test, in.len) + in.len;
	struct spx_keyfile file;
	size_t len;

	accepted(test, in);
	for (len = 0; len < in.len; len++) {
		int err = spx_keyfile_parse(&file, memcpy(end - len, in.data, len), len);

		KUNIT_ASSERT_TRUE_MSG(test, (err == -EBADMSG || err == -ENOPKG) && is_wiped(&file),
				      "%d at length %zu", err, len);
	}
}

static inline bool is_inside(struct spx_span part, struct spx_span whole)
{
	return !part.data ||
	       (part.data >= whole.data && part.data + part.len <= whole.data + whole.len);
}

static inline bool is_sound(const struct spx_cert *cert)
{
	const struct spx_span parts[] = {
		cert->serial, cert->issuer, cert->subject, cert->key_info, cert->key_id,
		cert->authority_key_id, cert->authority_issuer, cert->authority_serial,
	};
	char description[SPX_CERT_DESCRIPTION_SIZE], *c;
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(parts); i++)
		if (!is_inside(parts[i], cert->tbs))
			return false;
	spx_cert_describe(cert, description);
	for (c = description; *c; c++)
		if ((u8)*c < ' ' || *c == 0x7f)
			return false;
	return is_inside(cert->tbs, cert->der) && is_inside(cert->signature, cert->der);
}

/* Changes up to three bytes at a time. Both verdicts must occur, and be sound. */
static inline void survives_mutations(struct kunit *test, struct spx_span in, unsigned int rounds)
{
	u8 *copy = spx_test_alloc(test, in.len);
	unsigned int round, taken = 0, i;
	struct spx_keyfile file;
	struct rnd_state state;

	prandom_seed_state(&state, in.len);
	for (round = 0; round < rounds; round++) {
		bool sound;
		int err;

		memcpy(copy, in.data, in.len);
		for (i = 0; i <= round % 3; i++) {
			u32 r = prandom_u32_state(&state);

			copy[(r >> 9) % in.len] ^= r & 256 ? r : 1 << (r & 7);
		}
		err = spx_keyfile_parse(&file, copy, in.len);
		if (err)
			sound = is_wiped(&file) &&
				(err == -EBADMSG || err == -ENOPKG || err == -EKEYREJECTED);
		else
			sound = file.params && !file.why && (!file.cert || is_sound(file.cert));
		spx_keyfile_release(&file);
		KUNIT_ASSERT_TRUE_MSG(test, sound, "%d in round %u", err, round);
		taken += !err;
	}
	KUNIT_EXPECT_GT(test, taken, 0);
	KUNIT_EXPECT_LT(test, taken, rounds);
}

#endif
