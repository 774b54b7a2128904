// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* DER, PEM, text payloads, PKCS#8 and the enc= option. */
#include "../sphincsplus/keyfile/keyctl-options.h"
#include "../sphincsplus/keyfile/pem.h"
#include "key-files.h"

static void holds(struct kunit *test, struct spx_span in, struct spx_span raw)
{
	const struct spx_keyfile *file = accepted(test, in);

	KUNIT_EXPECT_STREQ(test, file->params->name, "slh-dsa-sha2-128f");
	KUNIT_ASSERT_EQ(test, file->form * file->params->n, raw.len);
	KUNIT_EXPECT_MEMEQ(test, file->raw, raw.data, raw.len);
	KUNIT_EXPECT_NULL(test, file->cert);
}

static struct spx_span in_hex(struct kunit *test, struct spx_span raw)
{
	char *hex = spx_test_alloc(test, 2 * raw.len + 1);

	bin2hex(hex, raw.data, raw.len);
	return text(hex);
}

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

static void every_identifier(struct kunit *test)
{
	static const char *const hashes[] = { "sha256", "sha512", "shake128", "shake256" };
	unsigned int arc;

	for (arc = 17; arc <= 48; arc++) {
		unsigned int row = arc - (arc < 35 ? 20 : 35), n = 16 + row % 6 / 2 * 8;
		struct spx_span in = public_info(test, arc, any_bytes(test, 2 * n, arc));
		const struct spx_keyfile *file;
		char name[32];

		if (row >= 12) {
			refused(test, in, -EBADMSG, NULL);
			continue;
		}
		file = accepted(test, in);
		snprintf(name, sizeof(name), "slh-dsa-%s-%u%c", row < 6 ? "sha2" : "shake", 8 * n,
			 row % 2 ? 'f' : 's');
		KUNIT_EXPECT_STREQ(test, file->params->name, name);
		KUNIT_EXPECT_STREQ(test, file->only_prehash ? file->only_prehash->name : "pure",
				   arc < 35 ? "pure" : hashes[row / 6 * 2 + (n > 16)]);
	}
}

static void pkcs8_variants(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), key = TAG(SPX_DER_OCTET_STRING, raw);
	struct spx_span head = JOIN(BYTES("\2\1\1"), SEQ(nist_oid(test, SHA2_128F)));
	struct spx_span public = bit_string(test, SPX_DER_PRIMITIVE(1), half(raw));
	struct spx_span lookalike = TAG(SPX_DER_OCTET_STRING, any_bytes(test, 62, 2));

	holds(test, private_info(test, SHA2_128F, raw), raw);
	holds(test, JOIN(text("der\n"), private_info(test, SHA2_128F, raw)), raw);
	holds(test, SEQ(head, key, public), raw);
	holds(test, SEQ(head, key, BYTES("\xa0\0"), public), raw);
	holds(test, private_info(test, SHA2_128F, key), raw);
	holds(test, private_info(test, SHA2_128F, lookalike), lookalike);
	holds(test, public_info(test, SHA2_128F, half(raw)), half(raw));

	refused(test, SEQ(head, key, bit_string(test, 0x81, half(lookalike))), -EKEYREJECTED,
		"not that of its private key");
	refused(test, SEQ(head, key, BYTES("\5\0")), -EBADMSG, "unknown fields");
	refused(test, private_info(test, SHA2_128F, JOIN(raw, half(raw))), -EBADMSG, "length");
	refused(test, private_info(test, SHA2_128F, half(raw)), -EBADMSG, "length");
	refused(test, public_info(test, SHA2_128F, raw), -EBADMSG, "length");
	refused(test, JOIN(SEQ(head, key), SEQ(head, key)), -EBADMSG, "other data follows");
	refused(test, SEQ(BYTES("\2\1\2"), SEQ(nist_oid(test, SHA2_128F)), key), -EBADMSG,
		"version");
	refused(test, SEQ(BYTES("\2\1\0"), SEQ(nist_oid(test, SHA2_128F), BYTES("\5\0")), key),
		-EBADMSG, "parameters");
}

static void other_algorithms(struct kunit *test)
{
	struct spx_span key = TAG(SPX_DER_OCTET_STRING, any_bytes(test, 64, 1));
	struct spx_span ed25519 = SEQ(BYTES("\2\1\0"), SEQ(BYTES("\6\3\x2b\x65\x70")), key);

	refused(test, ed25519, -EBADMSG, NULL);
	refused(test, pem(test, "PRIVATE KEY", ed25519), -EBADMSG, "not an SLH-DSA key");
	refused(test, JOIN(text("der\n"), ed25519), -EBADMSG, "not an SLH-DSA key");
	refused(test, SEQ(BYTES("\2\1\0"), SEQ(BYTES("\6\6\x2b\xce\x0f\6\4\x10")), key), -ENOPKG,
		"unsupported algorithm");
	refused(test, SEQ(SEQ(BYTES("\6\x09\x2a\x86\x48\x86\xf7\x0d\1\5\x0d")), key), -EBADMSG,
		"encrypted");
}

static void pem_files(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), der = private_info(test, SHA2_128F, raw);
	struct spx_span private = pem(test, "PRIVATE KEY", der);
	struct spx_span public = pem(test, "PUBLIC KEY", public_info(test, SHA2_128F, half(raw)));

	holds(test, private, raw);
	holds(test, public, half(raw));
	holds(test, JOIN(public, private), raw);
	holds(test, JOIN(private, public, private), raw);
	holds(test, JOIN(text("\xef\xbb\xbf"), private), raw);
	holds(test, JOIN(text("new key\n"), pem(test, "OTHER", raw), private, text("--")), raw);

	refused(test, JOIN(public, pem(test, "PRIVATE KEY", private_info(test, SHAKE_128F, raw))),
		-EBADMSG, "different keys");
	refused(test, JOIN(private, text("-----BEGIN X-----\n")), -EBADMSG, "no END line");
	refused(test, text("-----BEGIN PUBLIC KEY-----*-----END PUBLIC KEY-----"), -EBADMSG,
		"base64");
	refused(test, pem(test, "ENCRYPTED PRIVATE KEY", der), -EBADMSG, "encrypted");
	refused(test, pem(test, "RSA PRIVATE KEY", der), -EBADMSG, "has no PRIVATE KEY");
	refused(test, BYTES("\xff\xfe-\0-\0"), -EBADMSG, "UTF-16");
	refused(test, BYTES("\0-\0-\0-"), -EBADMSG, "UTF-16");
}

static void text_payloads(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), hex = in_hex(test, raw);
	struct spx_span private = text("private slh-dsa-sha2-128f ");
	struct spx_span public = text("\xef\xbb\xbf public\tslh-dsa-sha2-128f\r\n");

	holds(test, JOIN(private, hex), raw);
	holds(test, JOIN(public, half(hex), text("\r\n")), half(raw));
	holds(test, text("new slh-dsa-sha2-128f\n"), NOTHING);

	refused(test, text("new slh-dsa-sha2-128"), -ENOPKG, "unknown algorithm");
	refused(test, text("new slh-dsa-sha2-128f 00"), -EBADMSG, "other text");
	refused(test, JOIN(private, hex, text(" x")), -EBADMSG, "other text");
	refused(test, JOIN(private, half(hex)), -EBADMSG, "length");
	refused(test, JOIN(private, { hex.data, 126 }, text("0g")), -EBADMSG, "hexadecimal");
	refused(test, text("newer slh-dsa-sha2-128f"), -EBADMSG, NULL);
	refused(test, NOTHING, -EBADMSG, NULL);
}

static void wrong_root(struct kunit *test)
{
	struct spx_span in = private_info(test, SHA2_128F, any_bytes(test, 64, 1));
	struct spx_keyfile *file = accepted(test, in);

	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_keyfile_load(file)), -EKEYREJECTED);
	KUNIT_EXPECT_NOT_NULL(test, file->why);
}

static void damaged_keys(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), der = private_info(test, SHA2_128F, raw);
	struct spx_span armoured = pem(test, "PRIVATE KEY", der);
	const struct spx_span forms[] = {
		der, public_info(test, SHA2_128F, half(raw)), JOIN(text("der\n"), der),
		{ armoured.data, armoured.len - 1 },
		JOIN(text("private slh-dsa-sha2-128f "), in_hex(test, raw)),
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(forms); i++) {
		refuses_truncations(test, forms[i]);
		survives_mutations(test, forms[i], 600);
	}
}

static int parse_encoding(struct kunit *test, struct spx_keyctl_options *enc, const struct spx_key *key,
			  const char *start, struct spx_span rest)
{
	return spx_keyctl_options_parse(enc, key, JOIN(text(start), rest, BYTES("\0")).data);
}

static void encodings(struct kunit *test)
{
	static const char *const bad[] = {
		"", ",", "raw,", "rawer", "raw,raw", "pkcs1", "prehash", "deterministic1", "ctx",
		"ctx:0", "ctx:0g", "ctx:00,ctx:00", "is:", "is:slh-dsa-sha2-128f", "is:rsa:00",
		"is:slh-dsa-sha2-128f:",
	};
	struct spx_span raw = any_bytes(test, 32, 1), context = any_bytes(test, 255, 2);
	struct spx_keyfile *file = accepted(test, public_info(test, SHA2_128F, raw));
	struct spx_key *key = spx_test_own(test, spx_keyfile_load(file));
	struct spx_span hex = in_hex(test, raw), longest = in_hex(test, context);
	struct spx_keyctl_options enc;
	unsigned int i;

	KUNIT_ASSERT_EQ(test, parse_encoding(test, &enc, key, "deterministic,ctx:", longest), 0);
	KUNIT_EXPECT_TRUE(test, enc.options.deterministic);
	KUNIT_ASSERT_EQ(test, enc.options.context_len, 255);
	KUNIT_EXPECT_MEMEQ(test, enc.options.context, context.data, 255);
	KUNIT_EXPECT_EQ(test, parse_encoding(test, &enc, key, "ctx:00", longest), -EINVAL);

	KUNIT_ASSERT_EQ(test, spx_keyctl_options_parse(&enc, key, NULL), 0);
	KUNIT_EXPECT_FALSE(test, enc.options.deterministic || enc.options.context_len);
	for (i = 0; i < ARRAY_SIZE(bad); i++)
		KUNIT_EXPECT_EQ_MSG(test, spx_keyctl_options_parse(&enc, key, bad[i]), -EINVAL, "%s",
				    bad[i]);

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
	KUNIT_CASE(every_identifier),
	KUNIT_CASE(pkcs8_variants),
	KUNIT_CASE(other_algorithms),
	KUNIT_CASE(pem_files),
	KUNIT_CASE(text_payloads),
	KUNIT_CASE(wrong_root),
	KUNIT_CASE(damaged_keys),
	KUNIT_CASE(encodings),
	{}
};

static struct kunit_suite keyfile_suite = {
	.name = "spx_keyfile",
	.test_cases = cases,
};

kunit_test_suite(keyfile_suite);
