// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Key files: DER, PEM, text payloads and PKCS#8. */
#include "key-files.h"

static void holds(struct kunit *test, struct spx_span in, struct spx_span raw)
{
	const struct spx_keyfile *file = accepted(test, in);

	KUNIT_EXPECT_STREQ(test, file->params->name, "slh-dsa-sha2-128f");
	KUNIT_ASSERT_EQ(test, spx_key_size(file->params, file->form), raw.len);
	KUNIT_EXPECT_MEMEQ(test, file->raw, raw.data, raw.len);
	KUNIT_EXPECT_NULL(test, file->cert);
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

	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_keyfile_load(file, NULL)), -EKEYREJECTED);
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

static struct kunit_case cases[] = {
	KUNIT_CASE(every_identifier),
	KUNIT_CASE(pkcs8_variants),
	KUNIT_CASE(other_algorithms),
	KUNIT_CASE(pem_files),
	KUNIT_CASE(text_payloads),
	KUNIT_CASE(wrong_root),
	KUNIT_CASE(damaged_keys),
	{}
};

static struct kunit_suite keyfile_suite = {
	.name = "spx_keyfile",
	.test_cases = cases,
};

kunit_test_suite(keyfile_suite);
