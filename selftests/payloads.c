// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Every form of a key loads as that key, and a damaged one does not load. */
#include <ctype.h>

#include "forms.h"

#define VERIFIES	KEYCTL_SUPPORTS_VERIFY
#define SIGNS		(KEYCTL_SUPPORTS_VERIFY | KEYCTL_SUPPORTS_SIGN)

struct form {
	const char *name, *payload;
	long outcome;
};

static const struct form texts[] = {
	{ "private", "private " SET " " PRIVATE, SIGNS },
	{ "private and a newline", "private " SET " " PRIVATE "\n", SIGNS },
	{ "public", "public " SET " " PUBLIC, VERIFIES },
	{ "public and a newline", "public " SET " " PUBLIC "\n", VERIFIES },
	{ "a name in capitals", "public SLH-DSA-SHA2-128f " PUBLIC, VERIFIES },
	{ "wrong SK.seed", "private " SET " " OTHER SK_PRF PUBLIC, -EKEYREJECTED },
	{ "wrong PK.seed", "private " SET " " SK_SEED SK_PRF OTHER PK_ROOT, -EKEYREJECTED },
	{ "wrong root", "private " SET " " SK_SEED SK_PRF PK_SEED OTHER, -EKEYREJECTED },
	{ "another set's key", "private slh-dsa-shake-128f " PRIVATE, -EKEYREJECTED },
	{ "a byte too long", "private " SET " " PRIVATE "00", -EBADMSG },
	{ "an odd digit", "public " SET " " PUBLIC "0", -EBADMSG },
	{ "not hex", "public " SET " " PK_SEED "zz0102030405060708090a0b0c0d0e0f", -EBADMSG },
	{ "a private key as public", "public " SET " " PRIVATE, -EBADMSG },
	{ "a public key as private", "private " SET " " PUBLIC, -EBADMSG },
	{ "no key", "private " SET, -EBADMSG },
	{ "text after the key", "public " SET " " PUBLIC " more", -EBADMSG },
	{ "new with a key", "new " SET " " PRIVATE, -EBADMSG },
	{ "new, unknown algorithm", "new slh-dsa-sha2-128x", -ENOPKG },
	{ "new, part of a name", "new slh-dsa-sha2-128", -ENOPKG },
	{ "private, unknown algorithm", "private rsa " PRIVATE, -ENOPKG },
	{ "public, unknown algorithm", "public sphincs " PUBLIC, -ENOPKG },
	{ "not a key", "hello\n", -EBADMSG },
};

static const struct form private_ders[] = {
	{ "PKCS#8", PKCS8, SIGNS },
	{ "PKCS#8 v2", PKCS8_V2 PUBLIC, SIGNS },
	{ "attributes", "3054 020100" ALGORITHM("15") "0440" PRIVATE "a000", SIGNS },
	{ "two OCTET STRINGs", "3054 020100" ALGORITHM("15") "0442 0440" PRIVATE, SIGNS },
	{ "v2, wrong public key", PKCS8_V2 PK_SEED OTHER, -EKEYREJECTED },
	{ "wrong root", PKCS8_AS("15") SK_SEED SK_PRF PK_SEED OTHER, -EKEYREJECTED },
	{ "public key appended", "3072 020100" ALGORITHM("15") "0460" PRIVATE PUBLIC, -EBADMSG },
	{ "seeds only", "3042 020100" ALGORITHM("15") "0430" SK_SEED SK_PRF PK_SEED, -EBADMSG },
	{ "a larger set's OID", PKCS8_AS("17") PRIVATE, -EBADMSG },
	{ "unknown OID", PKCS8_AS("7f") PRIVATE, -EBADMSG },
	{ "unknown version", "3052 020102" ALGORITHM("15") "0440" PRIVATE, -EBADMSG },
	{ "trailing byte", PKCS8 "00", -EBADMSG },
	{ "huge length", "3084ffffffff 020100" ALGORITHM("15") "0440" PRIVATE, -EBADMSG },
};

static const struct form public_ders[] = {
	{ "SPKI", SPKI, VERIFIES },
	{ "unused bits", "3030" ALGORITHM("15") "0321 01" PUBLIC, -EBADMSG },
	{ "half a key", "3020" ALGORITHM("15") "0311 00" PK_SEED, -EBADMSG },
	{ "NULL parameters", "3032 300d 0609 608648016503040315 0500 0321 00" PUBLIC, -EBADMSG },
	{ "trailing byte", SPKI "00", -EBADMSG },
};

static struct blob payload;

/* An error, or what the key can do. It has to be the key that was meant. */
static long load(const void *data, size_t len)
{
	struct keyctl_pkey_query info;
	long key = spx_add(data, len), ret;

	if (key < 0)
		return key;
	ret = spx_query(key, "enc=is:" SET ":" PUBLIC, &info);
	spx_keyctl(KEYCTL_UNLINK, key, KEY_SPEC_SESSION_KEYRING, 0, 0);
	/* No row expects this, so a key that loads as another cannot pass as refused. */
	return ret ? -ENOKEY : (long)info.supported_ops;
}

static void make_der(const char *prefix, const char *hex)
{
	payload.len = 0;
	spx_append_text(&payload, prefix);
	spx_append_hex(&payload, hex);
}

static void make_pem(const char *before, const char *label, const char *hex, const char *eol)
{
	static struct blob der;

	der.len = 0;
	spx_append_hex(&der, hex);
	make_der(before, "");
	spx_append_pem(&payload, label, &der, eol);
}

static void expect(long outcome, const char *form, const char *name)
{
	spx_expect(load(payload.data, payload.len), outcome, "payload: %s: %s", form, name);
}

/* Every prefix of the payload from @shortest bytes on. */
static void expect_truncations_refused(const char *form, size_t shortest)
{
	long ret = -EBADMSG;
	size_t len;

	for (len = shortest; len < payload.len && ret == -EBADMSG; len++)
		ret = load(payload.data, len);
	spx_expect(ret, -EBADMSG, "payload: %s: truncated to %zu..%zu", form, shortest, len - 1);
}

static void test_ders(const struct form *forms, size_t count, const char *label)
{
	const struct form *form;

	for (form = forms; form < forms + count; form++) {
		make_der("der\n", form->payload);
		expect(form->outcome, "der", form->name);
		make_pem("", label, form->payload, "\n");
		expect(form->outcome, "PEM", form->name);
	}
	make_der("der\n", forms->payload);
	expect_truncations_refused("der", 1);
	/* Not even the last newline is needed, but all before it is. */
	make_pem("", label, forms->payload, "\n");
	payload.len--;
	expect(forms->outcome, "PEM", "no final newline");
	expect_truncations_refused("PEM", 1);
}

static void test_texts(void)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(texts); i++) {
		make_der(texts[i].payload, "");
		expect(texts[i].outcome, "text", texts[i].name);
	}
	make_der("private " SET " " PRIVATE, "");
	expect_truncations_refused("text", strlen("private " SET));
	for (i = strlen("private " SET); i < payload.len; i++)
		payload.data[i] = toupper(payload.data[i]);
	expect(SIGNS, "text", "upper-case hex");
}

static void test_pem(void)
{
	make_pem("", "PRIVATE KEY", PKCS8, "\r\n");
	expect(SIGNS, "PEM", "CRLF");
	make_pem("Bag Attributes\n", "PRIVATE KEY", PKCS8, "\n");
	expect(SIGNS, "PEM", "text before the block");
	payload.data[payload.len / 2] = '*';
	expect(-EBADMSG, "PEM", "not base64");
	make_pem("", "ENCRYPTED PRIVATE KEY", PKCS8, "\n");
	expect(-EBADMSG, "PEM", "labelled as encrypted");
}

/* Arc 0x24 is SET as HashSLH-DSA with SHA-256. */
static void test_prehash_identifier(void)
{
	static struct blob digest = { .len = 32 }, sig;
	struct keyctl_pkey_query info;
	long key;

	make_der("der\n", PKCS8_AS("24") PRIVATE);
	key = spx_require(spx_add(payload.data, payload.len), "a HashSLH-DSA key");
	spx_expect(spx_query(key, "", &info) ?: !!(info.supported_ops & KEYCTL_SUPPORTS_SIGN), true,
		   "HashSLH-DSA key: a plain query shows that it is private");
	spx_expect(spx_sign(key, "", &digest, &sig), -EINVAL, "HashSLH-DSA key: no pure signing");
	spx_expect(spx_sign(key, "hash=sha3-256", &digest, &sig), -EINVAL,
		   "HashSLH-DSA key: no other hash");
	spx_expect(spx_sign(key, "hash=sha256", &digest, &sig), SIG_SIZE, "HashSLH-DSA key: signs");
	spx_expect(spx_verify(key, "hash=sha256", &digest, &sig), 0, "HashSLH-DSA key: verifies");
	spx_expect(spx_verify(key, "", &digest, &sig), -EINVAL,
		   "HashSLH-DSA key: no pure verifying");
}

static void test_new(void)
{
	static struct blob msg = { .len = 1 }, sig;
	long key = spx_require(spx_add_text("new " SET), "a new key");
	long other = spx_require(spx_add_text("new " SET "\n"), "a new key, with a newline");

	spx_expect(spx_sign(key, "", &msg, &sig), SIG_SIZE, "new: signs");
	spx_expect(spx_verify(key, "", &msg, &sig), 0, "new: verifies");
	spx_expect(spx_verify(other, "", &msg, &sig), -EKEYREJECTED, "new: no two are alike");
}

static void test_certificate(void)
{
	long key = spx_require(spx_add_text("private " SET " " PRIVATE), "a private key");

	make_der("der\n", "");
	spx_append_certificate(&payload, &(struct certificate){ "self", "self", .signer = key });
	expect(VERIFIES, "certificate", "self-signed");
	payload.data[payload.len - 1] ^= 1;
	expect(-EKEYREJECTED, "certificate", "a wrong self-signature");
}

void spx_test_payloads(void)
{
	test_texts();
	test_ders(private_ders, ARRAY_SIZE(private_ders), "PRIVATE KEY");
	test_ders(public_ders, ARRAY_SIZE(public_ders), "PUBLIC KEY");
	test_pem();
	/* Bare PKCS#8 depends on the other parsers: see parsers.sh. */
	make_der("", SPKI);
	expect(VERIFIES, "bare DER", "SPKI");
	expect_truncations_refused("bare DER", 1);
	test_certificate();
	test_prehash_identifier();
	test_new();
}
