// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Reading CMS. libcrypto's reader holds attached content in memory, and does not
 * give back the attributes as the bytes that were signed.
 */
#include <errno.h>
#include <linux/kernel.h>
#include <string.h>

#include "cms-parse.h"
#include "encode.h"
#include "progress.h"

#define CHUNK_SIZE	65536

bool spx_cms_like(struct spx_span start)
{
	size_t header;

	if (start.len < 2 || start.data[0] != SPX_DER_SEQUENCE)
		return false;
	header = 2 + (start.data[1] & 0x80 ? start.data[1] & 0x7f : 0);
	spx_span_skip(&start, min(header, start.len));
	return spx_span_eat(&start, "\x06\x09" SPX_OID_SIGNED_DATA);
}

/* Content is an OCTET STRING, or a constructed one of further such. */
static bool is_octets(struct spx_ber in, unsigned int depth)
{
	struct spx_ber piece;

	while (spx_ber_any(&in, &piece))
		if (piece.tag != SPX_DER_OCTET_STRING &&
		    (piece.tag != (SPX_DER_OCTET_STRING | SPX_BER_CONSTRUCTED) ||
		     depth + 2 >= SPX_BER_MAX_DEPTH || !is_octets(piece, depth + 1)))
			return false;
	return spx_ber_done(&in);
}

static bool parse_content(struct spx_cms *cms, struct spx_ber in)
{
	if (!spx_ber_load(&in, SPX_DER_OID, &cms->content_type))
		return false;
	cms->attached = spx_ber_read(&in, SPX_DER_CONSTRUCTED(0), &cms->content);
	return spx_ber_done(&in) && (!cms->attached || is_octets(cms->content, 0));
}

static bool parse_signed_data(struct spx_cms *cms, struct spx_ber in)
{
	struct spx_ber field;

	if (!spx_ber_read(&in, SPX_DER_INTEGER, &field) ||
	    !spx_ber_read(&in, SPX_DER_SET, &field) ||
	    !spx_ber_read(&in, SPX_DER_SEQUENCE, &field) || !parse_content(cms, field))
		return false;
	spx_ber_read(&in, SPX_DER_CONSTRUCTED(0), &cms->certificates);
	/* Revocation lists. */
	spx_ber_read(&in, SPX_DER_CONSTRUCTED(1), &field);
	return spx_ber_read(&in, SPX_DER_SET, &cms->signers) && spx_ber_done(&in);
}

bool spx_cms_parse(struct spx_cms *cms, struct spx_ber all)
{
	struct spx_ber info, wrapped, signed_data;
	struct spx_bytes type = {};
	bool ok;

	*cms = (struct spx_cms){};
	ok = spx_ber_read(&all, SPX_DER_SEQUENCE, &info) && spx_ber_done(&all) &&
	     spx_ber_load(&info, SPX_DER_OID, &type) &&
	     spx_span_is(spx_bytes_span(&type), SPX_OID_SIGNED_DATA) &&
	     spx_ber_read(&info, SPX_DER_CONSTRUCTED(0), &wrapped) && spx_ber_done(&info) &&
	     spx_ber_read(&wrapped, SPX_DER_SEQUENCE, &signed_data) && spx_ber_done(&wrapped) &&
	     parse_signed_data(cms, signed_data);
	spx_bytes_free(&type);
	return ok;
}

bool spx_cms_is_bundle(const struct spx_cms *cms)
{
	return spx_ber_done(&cms->signers) && !spx_ber_done(&cms->certificates);
}

void spx_cms_free(struct spx_cms *cms)
{
	spx_bytes_free(&cms->content_type);
}

void spx_cms_certificates(const struct spx_cms *cms, struct spx_bytes *chain)
{
	struct spx_ber rest = cms->certificates, other;
	unsigned int i;

	for (i = 0; i < SPX_CMS_MAX_CERTS && !spx_ber_done(&rest); i++) {
		size_t start = chain->len;

		if (spx_ber_load(&rest, SPX_DER_SEQUENCE, chain))
			spx_wrap(chain, start, SPX_DER_SEQUENCE);
		else if (!spx_ber_any(&rest, &other))
			break;
	}
}

static bool parse_identity(struct spx_ber *in, struct spx_identity *id)
{
	struct spx_ber pair;

	if (!spx_ber_read(in, SPX_DER_SEQUENCE, &pair))
		return spx_ber_load(in, SPX_DER_PRIMITIVE(0), &id->key_id);
	return spx_ber_load(&pair, SPX_DER_SEQUENCE, &id->issuer) &&
	       spx_ber_load(&pair, SPX_DER_INTEGER, &id->serial) && spx_ber_done(&pair);
}

static bool parse_algorithm(struct spx_ber *in, struct spx_bytes *oid, bool *has_parameters)
{
	struct spx_ber algorithm, null;

	if (!spx_ber_read(in, SPX_DER_SEQUENCE, &algorithm) ||
	    !spx_ber_load(&algorithm, SPX_DER_OID, oid))
		return false;
	spx_ber_read(&algorithm, SPX_BER_NULL, &null);
	*has_parameters |= !spx_ber_done(&algorithm);
	return true;
}

bool spx_cms_parse_signer(struct spx_cms_signer *signer, struct spx_ber in)
{
	struct spx_ber field;

	*signer = (struct spx_cms_signer){};
	if (!spx_ber_read(&in, SPX_DER_INTEGER, &field) || !parse_identity(&in, &signer->id) ||
	    !parse_algorithm(&in, &signer->digest_oid, &signer->has_parameters))
		return false;
	if (spx_ber_load(&in, SPX_DER_CONSTRUCTED(0), &signer->attributes))
		spx_wrap(&signer->attributes, 0, SPX_DER_SET);
	if (!parse_algorithm(&in, &signer->signature_oid, &signer->has_parameters) ||
	    !spx_ber_load(&in, SPX_DER_OCTET_STRING, &signer->signature))
		return false;
	spx_ber_read(&in, SPX_DER_CONSTRUCTED(1), &field);
	return spx_ber_done(&in);
}

void spx_identity_free(struct spx_identity *id)
{
	spx_bytes_free(&id->issuer);
	spx_bytes_free(&id->serial);
	spx_bytes_free(&id->key_id);
	spx_bytes_free(&id->chain);
}

void spx_cms_signer_free(struct spx_cms_signer *signer)
{
	spx_identity_free(&signer->id);
	spx_bytes_free(&signer->digest_oid);
	spx_bytes_free(&signer->attributes);
	spx_bytes_free(&signer->signature_oid);
	spx_bytes_free(&signer->signature);
}

static ssize_t content_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct spx_cms_content *c = container_of(reader, struct spx_cms_content, reader);
	struct spx_ber *top;
	size_t len;

	if (!offset) {
		c->open[0] = c->all;
		c->depth = 1;
	}
	while (c->depth) {
		top = &c->open[c->depth - 1];
		if (spx_ber_done(top)) {
			c->depth--;
		} else if (top->tag & SPX_BER_CONSTRUCTED) {
			if (c->depth == SPX_BER_MAX_DEPTH || !spx_ber_any(top, top + 1))
				return -EBADMSG;
			c->depth++;
		} else {
			len = min_t(off_t, top->end - top->at, CHUNK_SIZE);
			if (fseeko(top->file, top->at, SEEK_SET) ||
			    fread(c->chunk.data, 1, len, top->file) != len)
				return -EIO;
			top->at += len;
			spx_progress_add(len);
			*data = c->chunk.data;
			return len;
		}
	}
	return 0;
}

void spx_cms_content_init(struct spx_cms_content *content, const struct spx_cms *cms)
{
	*content = (struct spx_cms_content){ .reader.read = content_read, .all = cms->content };
	spx_bytes_room(&content->chunk, CHUNK_SIZE);
}
