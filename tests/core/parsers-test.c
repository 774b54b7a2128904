// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The readers below the key files: DER, base64 and the enc= option. */
#include "kunit/key-files.h"
#include "sphincsplus/keyfile/keyctl-options.h"
#include "sphincsplus/keyfile/pem.h"

static void der_lengths(struct kunit *test)
{
	static const size_t good[] = { 0, 1, 127, 128, 255, 256, 65535, 65536 };
	const struct spx_span bad[] = {
		NOTHING, BYTES("\4"), BYTES("\5\0"), BYTES("\4\2a"), BYTES("\4\x80\0\0"),
		BYTES("\4\x81"), BYTES("\4\x81\1a"), BYTES("\4\x84\xff\xff\xff\xff"),
		BYTES("\4\x88\xff\xff\xff\xff\xff\xff\xff\xff"),
		JOIN(BYTES("\4\x82\0\x80"), any_bytes(test, 128, 1)),
	};
	struct spx_span in, out;
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(good); i++) {
		struct spx_span element = TAG(4, { spx_test_alloc(test, good[i]), good[i] });

		in = JOIN(element, BYTES("x"));
		KUNIT_ASSERT_TRUE(test, spx_der_element(&in, 4, &out));
		KUNIT_EXPECT_EQ(test, out.len, element.len);
		KUNIT_EXPECT_EQ(test, in.len, 1);
		KUNIT_ASSERT_TRUE(test, spx_der_read(&element, 4, &out));
		KUNIT_EXPECT_EQ(test, out.len, good[i]);
	}
	for (i = 0; i < ARRAY_SIZE(bad); i++) {
		in = bad[i];
		KUNIT_EXPECT_FALSE_MSG(test, spx_der_read(&in, 4, &out), "row %u", i);
		KUNIT_EXPECT_PTR_EQ(test, in.data, bad[i].data);
	}

	in = BYTES("\3\2\1\xfe");
	KUNIT_EXPECT_FALSE(test, spx_der_bits(&in, SPX_DER_BIT_STRING, &out));
	in = BYTES("\3\0");
	KUNIT_EXPECT_FALSE(test, spx_der_bits(&in, SPX_DER_BIT_STRING, &out));
}

static void base64(struct kunit *test)
{
	static const char *const bad[] = { "Q", "QQ", "QQ=", "Q===", "QQ==QQ==", "====", "QU*D" };
	struct spx_pem block;
	unsigned int i;
	u8 out[128];

	for (i = 0; i <= 64; i++) {
		struct spx_span bytes = any_bytes(test, i, i), in = pem(test, "X", bytes);

		KUNIT_ASSERT_EQ(test, spx_pem_next(&in, &block), 1);
		KUNIT_ASSERT_EQ(test, spx_pem_decode(&block, out), i);
		KUNIT_EXPECT_LE(test, i, spx_pem_size(&block));
		KUNIT_EXPECT_MEMEQ(test, out, bytes.data, i);
		KUNIT_EXPECT_EQ(test, spx_pem_next(&in, &block), 0);
	}
	for (i = 0; i < ARRAY_SIZE(bad); i++) {
		block.body = text(bad[i]);
		KUNIT_EXPECT_EQ_MSG(test, spx_pem_decode(&block, out), -EBADMSG, "%s", bad[i]);
	}
}

static int parse_encoding(struct kunit *test, struct spx_keyctl_options *enc,
			  const struct spx_keyfile *key, const char *start, struct spx_span rest)
{
	return spx_keyctl_options_parse(enc, key->params, key->raw,
					(const char *)JOIN(text(start), rest, BYTES("\0")).data);
}

static void encodings(struct kunit *test)
{
	static const char *const bad[] = {
		"", ",", "raw,", "rawer", "raw,raw", "pkcs1", "prehash", "deterministic1", "ctx",
		"ctx:0", "ctx:0g", "ctx:00,ctx:00", "is:", "is:slh-dsa-sha2-128f", "is:rsa:00",
		"is:slh-dsa-sha2-128f:",
	};
	struct spx_span raw = any_bytes(test, 32, 1), context = any_bytes(test, 255, 2);
	struct spx_keyfile *key = accepted(test, public_info(test, SHA2_128F, raw));
	struct spx_span hex = in_hex(test, raw), longest = in_hex(test, context);
	struct spx_keyctl_options enc;
	unsigned int i;

	KUNIT_ASSERT_EQ(test, parse_encoding(test, &enc, key, "deterministic,ctx:", longest), 0);
	KUNIT_EXPECT_TRUE(test, enc.options.deterministic);
	KUNIT_ASSERT_EQ(test, enc.options.context_len, 255);
	KUNIT_EXPECT_MEMEQ(test, enc.options.context, context.data, 255);
	KUNIT_EXPECT_EQ(test, parse_encoding(test, &enc, key, "ctx:00", longest), -EINVAL);

	KUNIT_ASSERT_EQ(test, spx_keyctl_options_parse(&enc, key->params, key->raw, NULL), 0);
	KUNIT_EXPECT_FALSE(test, enc.options.deterministic || enc.options.context_len);
	for (i = 0; i < ARRAY_SIZE(bad); i++)
		KUNIT_EXPECT_EQ_MSG(test, parse_encoding(test, &enc, key, "", text(bad[i])),
				    -EINVAL, "%s", bad[i]);

	KUNIT_EXPECT_EQ(test, parse_encoding(test, &enc, key, "raw,is:slh-dsa-sha2-128f:", hex), 0);
	KUNIT_EXPECT_EQ(test, parse_encoding(test, &enc, key, "is:slh-dsa-sha2-128s:", hex),
			-EKEYREJECTED);
	hex.len -= 2;
	KUNIT_EXPECT_EQ(test, parse_encoding(test, &enc, key, "is:slh-dsa-sha2-128f:", hex),
			-EKEYREJECTED);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(der_lengths),
	KUNIT_CASE(base64),
	KUNIT_CASE(encodings),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_parsers",
	.test_cases = cases,
};

kunit_test_suite(suite);
