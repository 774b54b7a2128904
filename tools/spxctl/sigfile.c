// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <openssl/asn1.h>
#include <openssl/err.h>
#include <string.h>
#include <unistd.h>

#include "armour.h"
#include "cms.h"
#include "file.h"
#include "formats.h"
#include "report.h"
#include "sigfile.h"
#include "sphincsplus/keyfile/pem.h"

/* Text is decoded in memory; binary CMS is not. libcrypto keeps a record of each MIME header. */
#define MAX_TEXT_SIZE	(8 * 1024 * 1024)
#define MAX_MIME_SIZE	(1024 * 1024)
#define HEAD_SIZE	65536

#define CONVERT		"convert it with openssl cms -cmsout -outform DER"

static bool is_signature(struct spx_span bytes, const struct spx_signer *keys)
{
	const struct spx_params *p;

	for (p = spx_sets; !keys && p < spx_sets + SPX_ALL_SETS; p++)
		if (bytes.len == spx_sig_size(p))
			return true;
	for (; keys; keys = keys->next)
		if (bytes.len == spx_sig_size(keys->params))
			return true;
	return spx_cms_like(bytes);
}

/* As ANY, which keeps the very bytes. A CMS_ContentInfo would be encoded afresh. */
static bool undo_smime(struct spx_bytes *text)
{
	ASN1_TYPE *any;
	bool found;
	BIO *bio;

	if (!text->len || text->len > MAX_MIME_SIZE)
		return false;
	bio = BIO_new_mem_buf(text->data, text->len);
	spx_need_crypto(!!bio);
	any = (ASN1_TYPE *)SMIME_read_ASN1(bio, NULL, ASN1_ITEM_rptr(ASN1_ANY));
	BIO_free(bio);
	ERR_clear_error();

	found = any && ASN1_TYPE_get(any) == V_ASN1_SEQUENCE;
	if (found) {
		text->len = 0;
		spx_bytes_add(text, ASN1_STRING_get0_data(any->value.sequence),
			      ASN1_STRING_length(any->value.sequence));
	}
	ASN1_TYPE_free(any);
	return found;
}

/* Tools have many labels for a signature, so the contents count as well. */
static void undo_pem(struct spx_bytes *text, const struct spx_signer *keys)
{
	struct spx_span rest = spx_bytes_span(text);
	struct spx_bytes der = {};
	struct spx_pem block;
	ssize_t len;

	while (spx_pem_next(&rest, &block) > 0) {
		len = spx_pem_decode(&block, spx_bytes_room(&der, spx_pem_size(&block)));
		if (len >= 0 && (spx_pem_is(&block, "CMS") || spx_pem_is(&block, "PKCS7") ||
				 is_signature((struct spx_span){ der.data, len }, keys))) {
			der.len = len;
			return spx_bytes_replace(text, &der);
		}
	}
	spx_bytes_free(&der);
}

bool spx_sigfile_decode(struct spx_sigfile *sig, const struct spx_signer *keys)
{
	struct spx_bytes *bytes = &sig->bytes;

	if (sig->is_whole && !is_signature(spx_bytes_span(bytes), keys) &&
	    spx_is_text(spx_bytes_span(bytes))) {
		spx_undo_utf16(bytes);
		sig->is_mime = undo_smime(bytes);
		if (!sig->is_mime && !spx_undo_digits(bytes))
			undo_pem(bytes, keys);
	}
	sig->is_cms = spx_cms_like(spx_bytes_span(bytes));
	return is_signature(spx_bytes_span(bytes), keys);
}

/* Reads on until @sig has @size bytes. */
static void load(struct spx_sigfile *sig, const struct spx_input *in, size_t size)
{
	size_t more = size - sig->bytes.len;
	ssize_t len = spx_read_fully(in->fd, spx_bytes_room(&sig->bytes, more), more);

	if (len < 0)
		spx_die("cannot read %s: %m", in->name);
	sig->bytes.len += len;
	sig->is_whole = len < more;
}

/* Returns whether @in holds a signature. */
static bool find(struct spx_sigfile *sig, const struct spx_input *in, const struct spx_signer *keys)
{
	load(sig, in, HEAD_SIZE);
	if (!sig->is_whole && !spx_cms_like(spx_bytes_span(&sig->bytes)) &&
	    in->size <= MAX_TEXT_SIZE)
		load(sig, in, max(in->size, (u64)HEAD_SIZE) + 1);
	return spx_sigfile_decode(sig, keys);
}

static bool holds(struct spx_span text, const char *mark)
{
	return memmem(text.data, text.len, mark, strlen(mark));
}

/* Returns 0 unless @text is, or should have been, a signature in text form. */
static int explain_text(const struct spx_sigfile *sig, const struct spx_params *p)
{
	struct spx_span text = spx_bytes_span(&sig->bytes);
	bool is_pem = holds(text, "-----BEGIN CMS-----") || holds(text, "-----BEGIN PKCS7-----");
	const char *name = sig->in.name;

	if (holds(text, "pkcs7-mime") || holds(text, "pkcs7-signature"))
		return spx_complain(SPX_TROUBLE, "%s is S/MIME, but %s: " CONVERT, name,
				    sig->in.size > MAX_MIME_SIZE ? "over 1 MiB" :
				    "libcrypto finds no signature in it");
	if (!sig->is_whole && (is_pem || spx_is_text(text)))
		return spx_complain(SPX_TROUBLE, "%s is over 8 MiB of text: " CONVERT, name);
	if (is_pem && !holds(text, "-----END "))
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: the CMS signature is truncated or damaged: it has no END line",
				    name);
	if (text.len > spx_sig_size(p) && spx_is_text(text))
		return spx_complain(SPX_TROUBLE, "%s is text, but not %s", name,
				    "plain hexadecimal, base64, PEM or S/MIME: save the signature as one of those");
	return 0;
}

/* The reference code's crypto_sign() puts the message after the signature. */
static bool is_signed_message(const struct spx_sigfile *sig, size_t size,
			      const struct spx_input *file, struct spx_span start)
{
	return sig->bytes.len > size && start.len && sig->in.size == size + file->size &&
	       !memcmp(sig->bytes.data + size, start.data, min(sig->bytes.len - size, start.len));
}

static int explain_size(const struct spx_sigfile *sig, const struct spx_params *p)
{
	unsigned long long len = sig->is_whole ? sig->bytes.len : sig->in.size;
	const struct spx_params *other;

	for (other = spx_sets; other < spx_sets + SPX_ALL_SETS; other++)
		if (spx_sig_size(other) == len)
			return spx_complain(SPX_BAD_SIGNATURE,
					    "%s: signed by another key: its size is that of %s, not %s",
					    sig->in.name, other->name, p->name);
	return spx_complain(SPX_BAD_SIGNATURE,
			    "%s: bad signature: it has %llu bytes, and one by %s has %zu",
			    sig->in.name, len, p->name, spx_sig_size(p));
}

int spx_sigfile_read(struct spx_sigfile *sig, const struct spx_signer *keys, struct spx_input *file)
{
	const struct spx_params *p = keys ? keys->params : spx_sets;
	const char *name = sig->in.name;
	struct spx_sigfile first = {};
	size_t size = spx_sig_size(p);
	int status;

	spx_input_make_seekable(&sig->in);
	if (find(sig, &sig->in, keys))
		return SPX_DONE;

	if (file && find(&first, file, keys))
		spx_die("%s is the signature, and %s is not: they are swapped; give FILE, then SIG",
			file->name, name);
	if (file && is_signed_message(sig, size, file, spx_bytes_span(&first.bytes)))
		spx_die("%s is a signature followed by its message: take the first %zu bytes", name,
			size);
	status = spx_complain_of_format(name, spx_bytes_span(&sig->bytes), "a signature", true) ?:
		 explain_text(sig, p);
	if (!status && !file)
		spx_die("%s is not CMS with its content attached: give FILE, then SIG", name);
	if (!status && !keys)
		return spx_complain(SPX_BAD_SIGNATURE, "%s: bad signature: it is not CMS", name);
	return status ?: explain_size(sig, p);
}
