// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* X.509 certificates, alone and beside keys. */
#include "key-files.h"

#define COMMON_NAME	BYTES("\6\3\x55\4\3")
#define ORGANISATION	BYTES("\6\3\x55\4\x0a")
#define EMAIL		BYTES("\6\x09\x2a\x86\x48\x86\xf7\x0d\1\x09\1")
#define ECDSA		BYTES("\6\x08\x2a\x86\x48\xce\x3d\4\3\2")
#define UTF8_STRING	0x0c
#define UTC_TIME	0x17
#define BMP_STRING	0x1e

#define EXPECT_SPAN(span, literal) KUNIT_EXPECT_TRUE(test, same_bytes(span, BYTES(literal)))

/* The contents of a certificate's fields */
struct draft {
	struct spx_span algorithm, issuer, subject, key_info, extensions, signature;
};

static bool same_bytes(struct spx_span a, struct spx_span b)
{
	return a.data && a.len == b.len && !memcmp(a.data, b.data, a.len);
}

static struct spx_span part(struct kunit *test, struct spx_span type, struct spx_span value)
{
	return TAG(SPX_DER_SET, SEQ(type, TAG(UTF8_STRING, value)));
}

static struct spx_span extension(struct kunit *test, u8 arc, struct spx_span value)
{
	return SEQ(BYTES("\6\3\x55\x1d"), { &arc, 1 }, TAG(SPX_DER_OCTET_STRING, value));
}

/* Issued by another, so that its signature is not looked at. */
static struct draft leaf(struct kunit *test, struct spx_span public)
{
	return (struct draft){
		.algorithm = nist_oid(test, SHA2_128F),
		.issuer = part(test, COMMON_NAME, text("CA")),
		.subject = part(test, COMMON_NAME, text("Leaf")),
		.key_info = public_info(test, SHA2_128F, public),
		.signature = text("signature"),
	};
}

static struct spx_span tbs_of(struct kunit *test, const struct draft *d)
{
	return SEQ(BYTES("\xa0\3\2\1\2\2\2\x12\x34"), SEQ(d->algorithm), SEQ(d->issuer),
		   SEQ(TAG(UTC_TIME, text("250101000000Z")), TAG(UTC_TIME, text("260101000000Z"))),
		   SEQ(d->subject), d->key_info,
		   d->extensions.len ? TAG(0xa3, SEQ(d->extensions)) : NOTHING);
}

static struct spx_span der_of(struct kunit *test, const struct draft *d)
{
	return SEQ(tbs_of(test, d), SEQ(d->algorithm),
		   bit_string(test, SPX_DER_BIT_STRING, d->signature));
}

static struct spx_span pem_of(struct kunit *test, const struct draft *d)
{
	return pem(test, "CERTIFICATE", der_of(test, d));
}

static struct draft with_extensions(struct kunit *test, struct spx_span public)
{
	struct spx_span names = TAG(0xa1, TAG(0x82, text("dns")), TAG(0xa4, SEQ(text("root"))));
	struct draft d = leaf(test, public);

	d.extensions = JOIN(extension(test, 14, BYTES("\4\2\xab\xcd")),
			    SEQ(BYTES("\6\3\x55\x1d\x0f\1\1\xff\4\4\3\2\2\x84")),
			    extension(test, 19, BYTES("\x30\6\1\1\xff\2\1\0")),
			    extension(test, 17, text("anything")),
			    extension(test, 35, SEQ(BYTES("\x80\2id"), names, BYTES("\x82\1\7"))));
	return d;
}

static void fields(struct kunit *test)
{
	struct draft d = with_extensions(test, any_bytes(test, 32, 1));
	const struct spx_cert *cert = accepted(test, pem_of(test, &d))->cert;

	KUNIT_ASSERT_NOT_NULL(test, cert);
	KUNIT_EXPECT_TRUE(test, same_bytes(cert->der, der_of(test, &d)));
	KUNIT_EXPECT_TRUE(test, same_bytes(cert->tbs, tbs_of(test, &d)));
	KUNIT_EXPECT_TRUE(test, same_bytes(cert->issuer, d.issuer));
	KUNIT_EXPECT_TRUE(test, same_bytes(cert->subject, d.subject));
	EXPECT_SPAN(cert->serial, "\x12\x34");
	EXPECT_SPAN(cert->key_id, "\xab\xcd");
	EXPECT_SPAN(cert->authority_key_id, "id");
	EXPECT_SPAN(cert->authority_issuer, "root");
	EXPECT_SPAN(cert->authority_serial, "\7");
	EXPECT_SPAN(cert->signature, "signature");
	KUNIT_EXPECT_PTR_EQ(test, cert->signed_with.params, spx_test_set("slh-dsa-sha2-128f"));
	KUNIT_EXPECT_TRUE(test, cert->is_ca && cert->signs_data && cert->signs_certs);

	/* keyCertSign is among the unused bits here. */
	d.extensions = JOIN(extension(test, 15, BYTES("\3\2\7\x84")),
			    extension(test, 19, BYTES("\x30\0")));
	d.algorithm = ECDSA;
	cert = accepted(test, der_of(test, &d))->cert;
	KUNIT_EXPECT_TRUE(test, !cert->is_ca && cert->signs_data && !cert->signs_certs);
	KUNIT_EXPECT_TRUE(test, !cert->key_id.data && !cert->authority_key_id.data);
	KUNIT_EXPECT_NULL(test, cert->signed_with.params);
}

static void malformed(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), id = extension(test, 14, BYTES("\4\1a"));
	const struct draft good = leaf(test, half(raw));
	struct draft d = good;

	refused(test, JOIN(der_of(test, &d), text("\n")), -EBADMSG, "other data follows");
	refused(test, SEQ(tbs_of(test, &d), SEQ(nist_oid(test, HASH_SHA2_128F)), BYTES("\3\1\0")),
		-EBADMSG, "two different signature algorithms");
	d.extensions = JOIN(id, id);
	refused(test, der_of(test, &d), -EBADMSG, "twice");
	d.extensions = extension(test, 14, BYTES("\4\0"));
	refused(test, der_of(test, &d), -EBADMSG, "extension");
	d.extensions = extension(test, 17, any_bytes(test, SPX_CERT_MAX_TBS, 2));
	refused(test, der_of(test, &d), -EBADMSG, "too large");

	d = good;
	d.signature = any_bytes(test, SPX_CERT_MAX_SIGNATURE + 1, 2);
	refused(test, der_of(test, &d), -EBADMSG, "too large");
	d = good;
	d.algorithm = JOIN(d.algorithm, BYTES("\5\0"));
	refused(test, der_of(test, &d), -EBADMSG, "parameters");
	d = good;
	d.key_info = private_info(test, SHA2_128F, raw);
	refused(test, der_of(test, &d), -EBADMSG, "private key");
	d.key_info = SEQ(SEQ(BYTES("\6\6\x2b\xce\x0f\6\4\x10")), BYTES("\3\1\0"));
	refused(test, der_of(test, &d), -ENOPKG, "unsupported algorithm");
	d.key_info = public_info(test, 17, raw);
	refused(test, der_of(test, &d), -EBADMSG, NULL);
	refused(test, pem_of(test, &d), -EBADMSG, "not an SLH-DSA key");
}

/* A field is the certificate's data, even if it reads as PEM. */
static void embedded_pem(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 32, 1), other = any_bytes(test, 32, 2);
	struct spx_span inner = pem(test, "PUBLIC KEY", public_info(test, SHA2_128F, other));
	struct draft d = leaf(test, raw);

	d.subject = part(test, COMMON_NAME, inner);
	KUNIT_EXPECT_MEMEQ(test, accepted(test, der_of(test, &d))->raw, raw.data, raw.len);
	d.key_info = public_info(test, 17, raw);
	refused(test, der_of(test, &d), -EBADMSG, NULL);
	refused(test, JOIN(der_of(test, &d), text("\n")), -EBADMSG, NULL);
	refused(test, SEQ(inner), -EBADMSG, NULL);

	/* Text may start as DER does. */
	accepted(test, JOIN(text("0\n"), inner));
}

static void described(struct kunit *test, struct spx_span subject, const char *expected)
{
	struct spx_cert cert = { .subject = subject, .serial = BYTES("\x12\xef") };
	char description[SPX_CERT_DESCRIPTION_SIZE];

	spx_cert_describe(&cert, description);
	KUNIT_EXPECT_STREQ(test, description, expected);
}

static void descriptions(struct kunit *test)
{
	static const char *const names[][2] = {
		{ "a\n\033[0m\x7f", "a??[0m?: 12ef" },
		{ "\xc3\xa9\xe2\x82\xac\xf0\x9f\x94\x91",
		  "\xc3\xa9\xe2\x82\xac\xf0\x9f\x94\x91: 12ef" },
		{ "\xc2\x9b-\x9b-\xc0\x8a-\xe2\x80\xae-\xed\xa0\x80-\xc3", "?-?-?-?-?-?: 12ef" },
	};
	struct spx_span example = part(test, ORGANISATION, text("Example Ltd"));
	struct spx_span email = part(test, EMAIL, text("a@b"));
	unsigned int i;

	described(test, JOIN(example, part(test, COMMON_NAME, text("CA"))),
		  "Example Ltd: CA: 12ef");
	described(test, JOIN(part(test, COMMON_NAME, text("Example CA")), example),
		  "Example CA: 12ef");
	described(test, JOIN(example, email), "Example Ltd: 12ef");
	described(test, email, "a@b: 12ef");
	described(test, NOTHING, ": 12ef");
	described(test, part(test, COMMON_NAME, BYTES("a\0b")), "a?b: 12ef");
	described(test, TAG(SPX_DER_SET, SEQ(COMMON_NAME, BYTES("\x1e\6\0a\0\xe9\0\n"))),
		  "a\xc3\xa9?: 12ef");
	for (i = 0; i < ARRAY_SIZE(names); i++)
		described(test, part(test, COMMON_NAME, text(names[i][0])), names[i][1]);
}

/* Unicode's controls, line and paragraph separators, Bidi_Control and surrogates */
static bool is_barred(u32 c)
{
	switch (c) {
	case 0 ... 0x1f:
	case 0x7f ... 0x9f:
	case 0x61c:
	case 0x200e ... 0x200f:
	case 0x2028 ... 0x202e:
	case 0x2066 ... 0x2069:
	case 0xd800 ... 0xdfff:
		return true;
	}
	return false;
}

/* @value is one character, as a string with its tag and length. */
static bool is_replaced(const u8 *value)
{
	u8 subject[16] = { SPX_DER_SET, 9 + value[1], SPX_DER_SEQUENCE, 7 + value[1],
			   SPX_DER_OID, 3, 0x55, 4, 3 };
	struct spx_cert cert = { .subject = { subject, 11 + value[1] } };
	char description[SPX_CERT_DESCRIPTION_SIZE];

	memcpy(subject + 9, value, 2 + value[1]);
	spx_cert_describe(&cert, description);
	return !strcmp(description, "?: ");
}

/* Each of the first 65,536 as a BMPString, and in three bytes of UTF-8: too many for some. */
static void every_character(struct kunit *test)
{
	u32 c;

	for (c = 0; c <= 0xffff; c++) {
		u8 utf8[] = { UTF8_STRING, 3, 0xe0 | c >> 12, 0x80 | (c >> 6 & 63),
			      0x80 | (c & 63) };
		u8 bmp[] = { BMP_STRING, 2, c >> 8, c & 0xff };

		if (is_replaced(bmp) != (is_barred(c) || c == '?') ||
		    is_replaced(utf8) != (is_barred(c) || c < 0x800))
			break;
	}
	KUNIT_EXPECT_EQ(test, c, 0x10000);
}

static void longest_description(struct kunit *test)
{
	char *description = spx_test_alloc(test, SPX_CERT_DESCRIPTION_SIZE);
	struct spx_span a = { memset(spx_test_alloc(test, 999), 'a', 999), 999 };
	struct spx_cert cert = {
		.subject = JOIN(part(test, ORGANISATION, a),
				part(test, COMMON_NAME, JOIN(text("b"), a))),
		.key_id = a,
	};

	spx_cert_describe(&cert, description);
	KUNIT_EXPECT_EQ(test, strlen(description), 128 + 2 + 128 + 2 + 128);
}

static void paired(struct kunit *test, struct spx_span in, const struct draft *d)
{
	const struct spx_keyfile *file = accepted(test, in);

	KUNIT_EXPECT_EQ(test, file->form, SPX_KEY_PRIVATE);
	KUNIT_ASSERT_NOT_NULL(test, file->cert);
	KUNIT_EXPECT_TRUE(test, same_bytes(file->cert->der, der_of(test, d)));
}

static void pairs(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), der = private_info(test, SHA2_128F, raw);
	struct draft own = leaf(test, half(raw)), other = leaf(test, any_bytes(test, 32, 2));
	struct spx_span key = pem(test, "PRIVATE KEY", der), cert = pem_of(test, &own);
	struct draft foreign = own, second = own, shake = own, hashed = own;

	foreign.key_info = public_info(test, 17, raw);
	second.signature = text("another");
	shake.key_info = public_info(test, SHAKE_128F, half(raw));
	hashed.key_info = public_info(test, HASH_SHA2_128F, half(raw));

	paired(test, JOIN(key, cert), &own);
	paired(test, JOIN(cert, cert, key), &own);
	paired(test, JOIN(pem_of(test, &foreign), pem_of(test, &other), cert, key), &own);
	paired(test, JOIN(der, der_of(test, &own)), &own);
	paired(test, JOIN(text("der\n"), der_of(test, &own), der), &own);
	KUNIT_EXPECT_NOT_NULL(test, accepted(test, JOIN(key, pem_of(test, &hashed)))->only_prehash);

	refused(test, JOIN(key, pem_of(test, &other)), -EKEYREJECTED, "not for the key");
	refused(test, JOIN(key, pem_of(test, &shake)), -EKEYREJECTED, "not for the key");
	refused(test, JOIN(pem_of(test, &foreign), key), -EKEYREJECTED, "not for the key");
	refused(test, JOIN(der, der_of(test, &other)), -EKEYREJECTED, "not for the key");
	refused(test, JOIN(der, der_of(test, &foreign)), -EKEYREJECTED, "not for the key");
	refused(test, JOIN(cert, pem_of(test, &other)), -EBADMSG, "for different keys");
	refused(test, JOIN(cert, pem_of(test, &foreign)), -EBADMSG, "for different keys");
	refused(test, JOIN(key, cert, pem_of(test, &second)), -EBADMSG, "different certificates");
}

/* Of "abc", from FIPS 180-4's and FIPS 202's functions as Python's hashlib has them. */
static void digests(struct kunit *test)
{
	static const char *const starts[][2] = {
		{ "sha256", "ba7816bf8f01cfea" }, { "sha512", "ddaf35a193617aba" },
		{ "shake128", "5881092dd818bf5c" }, { "shake256", "483366601360a877" },
		{ "sha384", "cb00753f45a35e8b" }, { "sha3-384", "ec01498288516fc9" },
	};
	u8 digest[SPX_CERT_MAX_DIGEST];
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(starts); i++) {
		const struct spx_prehash *hash = spx_prehash_find(starts[i][0]);

		KUNIT_ASSERT_EQ(test, spx_cert_digest(hash, text("abc"), digest), 0);
		KUNIT_EXPECT_TRUE_MSG(test, spx_test_equals_hex(digest, 8, starts[i][1]), "%s",
				      hash->name);
	}
	KUNIT_EXPECT_EQ(test, spx_cert_digest(spx_prehash_find("sha512-256"), NOTHING, digest),
			-EINVAL);
}

static void sign_draft(struct kunit *test, struct draft *d, const struct spx_key *key,
		       const char *prehash)
{
	struct spx_options options = { .prehash = prehash, .deterministic = true };
	size_t size = spx_signature_size(key);
	struct spx_span data = tbs_of(test, d);
	u8 *sig = spx_test_alloc(test, size);
	u8 digest[SPX_CERT_MAX_DIGEST];

	if (prehash) {
		KUNIT_ASSERT_EQ(test, spx_cert_digest(spx_prehash_find(prehash), data, digest), 0);
		data = (struct spx_span){ digest, 32 };
	}
	KUNIT_ASSERT_EQ(test, spx_sign(key, &options, data.data, data.len, sig, size), size);
	d->signature = (struct spx_span){ sig, size };
}

static void self_signatures(struct kunit *test)
{
	const struct spx_key *key = spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), NULL);
	u8 raw[SPX_MAX_PUBLIC_KEY_SIZE];
	struct spx_span public = { raw, spx_key_export_public(key, raw) };
	struct draft d = leaf(test, public), changed;

	d.issuer = d.subject;
	sign_draft(test, &d, key, NULL);
	accepted(test, der_of(test, &d));
	changed = d;
	changed.extensions = extension(test, 19, BYTES("\x30\3\1\1\xff"));
	refused(test, der_of(test, &changed), -EKEYREJECTED, "self-signature");
	changed = d;
	changed.algorithm = ECDSA;
	refused(test, der_of(test, &changed), -EKEYREJECTED, "self-signature");

	/* The signature's identifier gives the mode, and a HashSLH-DSA key has only one. */
	changed = d;
	changed.key_info = public_info(test, HASH_SHA2_128F, public);
	sign_draft(test, &changed, key, NULL);
	refused(test, der_of(test, &changed), -EKEYREJECTED, "self-signature");
	d.algorithm = nist_oid(test, HASH_SHA2_128F);
	sign_draft(test, &d, key, NULL);
	refused(test, der_of(test, &d), -EKEYREJECTED, "self-signature");
	sign_draft(test, &d, key, "sha256");
	accepted(test, der_of(test, &d));
}

/* A CA may certify its next key under its own name. */
static void same_name_other_key(struct kunit *test)
{
	struct spx_span id = extension(test, 14, BYTES("\4\1a"));
	struct draft d = leaf(test, any_bytes(test, 32, 1));
	struct spx_span names = TAG(0xa1, TAG(0xa4, SEQ(d.subject)));

	d.issuer = d.subject;
	d.extensions = JOIN(id, extension(test, 35, SEQ(BYTES("\x80\1b"))));
	accepted(test, der_of(test, &d));
	d.extensions = JOIN(id, extension(test, 35, SEQ(names, BYTES("\x82\1\7"))));
	accepted(test, der_of(test, &d));

	d.extensions = JOIN(id, extension(test, 35, SEQ(BYTES("\x80\1a"))));
	refused(test, der_of(test, &d), -EKEYREJECTED, "self-signature");
	d.extensions = extension(test, 35, SEQ(names, BYTES("\x82\2\x12\x34")));
	refused(test, der_of(test, &d), -EKEYREJECTED, "self-signature");
}

static void damaged_certificates(struct kunit *test)
{
	struct spx_span raw = any_bytes(test, 64, 1), key = private_info(test, SHA2_128F, raw);
	struct draft d = with_extensions(test, half(raw));
	struct spx_span armoured = pem_of(test, &d);

	refuses_truncations(test, der_of(test, &d));
	refuses_truncations(test, (struct spx_span){ armoured.data, armoured.len - 1 });
	survives_mutations(test, der_of(test, &d), 3000);
	survives_mutations(test, JOIN(key, der_of(test, &d)), 600);
	survives_mutations(test, JOIN(armoured, pem(test, "PRIVATE KEY", key)), 600);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(fields),
	KUNIT_CASE(malformed),
	KUNIT_CASE(embedded_pem),
	KUNIT_CASE(descriptions),
	KUNIT_CASE(every_character),
	KUNIT_CASE(longest_description),
	KUNIT_CASE(pairs),
	KUNIT_CASE(digests),
	KUNIT_CASE(self_signatures),
	KUNIT_CASE(same_name_other_key),
	KUNIT_CASE(damaged_certificates),
	{}
};

static struct kunit_suite cert_suite = {
	.name = "spx_keyfile_cert",
	.test_cases = cases,
};

kunit_test_suite(cert_suite);
