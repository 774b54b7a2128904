// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <openssl/cms.h>
#include <openssl/err.h>
#include <openssl/pkcs12.h>
#include <string.h>

#include "armour.h"
#include "cms-parse.h"
#include "elf-size.h"
#include "formats.h"
#include "report.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

/* Decoding costs a multiple of the size, and no key store or the like is larger. */
#define MAX_DECODED	(1024 * 1024)

#define JKS_MAGIC	"\xfe\xed\xfe\xed"
#define OPENPGP		"OpenPGP, which spxctl does not read: use gpg"
#define OPENSSH		"OpenSSH's format, which spxctl does not read: use ssh-keygen"
#define OTHER_KEY	"another algorithm's key: make an SLH-DSA one with spxctl keygen"

struct mark {
	const char *start, *says;
};

static const struct mark magics[] = {
	{ "\x1f\x8b\x08", "gzip data: decompress it first" },
	{ "\3757zXZ", "xz data: decompress it first" },
	{ "\x28\xb5\x2f\xfd", "zstd data: decompress it first" },
	{ "BZh", "bzip2 data: decompress it first" },
	{ "\x04\x22\x4d\x18", "LZ4 data: decompress it first" },
	{ "\x02\x21\x4c\x18", "LZ4 data: decompress it first" },
	{ "PK\3\4", "a zip archive: unpack it first" },
	{ JKS_MAGIC, "a Java keystore: export it with keytool" },
	{ "-----BEGIN PGP ", OPENPGP },
	{ "ssh-", OPENSSH },
	{ "untrusted comment:", "minisign's or signify's format: use that tool" },
};

static const struct mark labels[] = {
	{ "OPENSSH ", OPENSSH },
	{ "SSH ", OPENSSH },
	{ "RSA ", OTHER_KEY },
	{ "DSA ", OTHER_KEY },
	{ "EC ", OTHER_KEY },
};

static const struct {
	ASN1_ITEM_EXP *item;
	bool is_key;
	const char *says;
} structures[] = {
	{ ASN1_ITEM_ref(PKCS12), false,
	  "PKCS#12: convert it to PEM with openssl pkcs12 -noenc, from OpenSSL 3.5 or later" },
	{ ASN1_ITEM_ref(X509_REQ), false,
	  "a certificate request: have it issued with spxctl cert --request" },
	{ ASN1_ITEM_ref(X509_CRL), false, "a revocation list: give it to --crl" },
	{ ASN1_ITEM_ref(CMS_ContentInfo), false,
	  "CMS that is encrypted or otherwise not signed: open it with openssl cms" },
	{ ASN1_ITEM_ref(X509), true, "a certificate: give it to -k" },
	{ ASN1_ITEM_ref(X509_PUBKEY), true, "a public key: give it to -k" },
	{ ASN1_ITEM_ref(PKCS8_PRIV_KEY_INFO), true, "a private key: give it to -k" },
	{ ASN1_ITEM_ref(X509_SIG), true, "an encrypted key: give it to -k" },
};

static const char *find_mark(const struct mark *marks, size_t count, struct spx_span data)
{
	for (; count; count--, marks++)
		if (spx_span_eat(&data, marks->start))
			return marks->says;
	return NULL;
}

static bool decodes_as(ASN1_ITEM_EXP *item, struct spx_span der)
{
	ASN1_VALUE *value = NULL;
	bool found;

	if (der.len && der.len <= MAX_DECODED)
		value = ASN1_item_d2i(NULL, &der.data, der.len, ASN1_ITEM_ptr(item));
	found = value;
	ASN1_item_free(value, ASN1_ITEM_ptr(item));
	ERR_clear_error();
	return found;
}

bool spx_is_key_store(struct spx_span data)
{
	return spx_span_eat(&data, JKS_MAGIC) || decodes_as(ASN1_ITEM_ref(PKCS12), data);
}

static const char *name_structure(struct spx_span der, bool keys_too)
{
	unsigned int i;

	if (spx_cms_like(der))
		return "a CMS signature: give it to spxctl verify as SIG";
	for (i = 0; i < ARRAY_SIZE(structures); i++)
		if ((keys_too || !structures[i].is_key) && decodes_as(structures[i].item, der))
			return structures[i].says;
	return NULL;
}

/* Where a key is wanted, one of several blocks may be that key, with a fault of its own. */
static const char *name_pem(struct spx_span text, bool keys_too)
{
	struct spx_bytes der = {};
	struct spx_pem block, next;
	const char *says;
	ssize_t len;

	if (spx_is_binary(text) || spx_pem_next(&text, &block) <= 0 ||
	    (!keys_too && spx_pem_next(&text, &next)))
		return NULL;
	len = spx_pem_decode(&block, spx_bytes_room(&der, spx_pem_size(&block)));
	der.len = len > 0 ? len : 0;
	says = find_mark(labels, ARRAY_SIZE(labels), block.label) ?:
	       name_structure(spx_bytes_span(&der), keys_too);
	spx_bytes_free(&der);
	return says;
}

/* One signature packet with a two-byte or a one-byte length, as gpg --detach-sign writes. */
static bool is_openpgp(struct spx_span data)
{
	const u8 *c = data.data;

	return data.len > 3 && ((c[0] == 0x89 && (c[1] << 8 | c[2]) == data.len - 3) ||
				(c[0] == 0x88 && c[1] == data.len - 2));
}

static const char *name_format(struct spx_span data, bool keys_too)
{
	if (spx_elf_size(data))
		return "a kernel module: check it with spxctl verify-module";
	if (is_openpgp(data))
		return OPENPGP;
	if (data.len && *data.data == '{' && spx_is_text(data))
		return "JSON: put the base64 or hexadecimal value in a file of its own";
	return find_mark(magics, ARRAY_SIZE(magics), data) ?: name_structure(data, keys_too) ?:
	       name_pem(data, keys_too);
}

int spx_complain_of_format(const char *name, struct spx_span data, const char *wanted,
			   bool keys_too)
{
	const char *says = name_format(data, keys_too);

	return says ? spx_complain(SPX_TROUBLE, "%s is not %s, but %s", name, wanted, says) : 0;
}
