// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Checking a CMS signature (RFC 5652, section 5.6), and saying why one fails. */
#include "cms.h"
#include "hash.h"
#include "report.h"

static bool same(const struct spx_bytes *a, const struct spx_bytes *b)
{
	return a->len && spx_span_equal(spx_bytes_span(a), spx_bytes_span(b));
}

static bool is_named(const struct spx_identity *id, const struct spx_signer *key,
		     const struct spx_cert *cert)
{
	struct spx_identity own;
	bool named;

	spx_identity_init(&own, key, cert);
	named = same(&id->key_id, &own.key_id) ||
		(same(&id->issuer, &own.issuer) && same(&id->serial, &own.serial));
	spx_identity_free(&own);
	return named;
}

/* Returns how many attributes have @type, or -1 unless each has one value, under @tag. */
static int find_attribute(struct spx_span set, const char *type, u8 tag, struct spx_span *value)
{
	struct spx_span list, attribute, oid, values;
	int count = 0;

	if (!spx_der_read(&set, SPX_DER_SET, &list))
		return -1;
	while (list.len) {
		if (!spx_der_read(&list, SPX_DER_SEQUENCE, &attribute) ||
		    !spx_der_read(&attribute, SPX_DER_OID, &oid) ||
		    !spx_der_read(&attribute, SPX_DER_SET, &values) || attribute.len)
			return -1;
		if (!spx_span_is(oid, type))
			continue;
		if (!spx_der_read(&values, tag, value) || values.len)
			return -1;
		count++;
	}
	return count;
}

/* None that we take has parameters, which some producers write as NULL. */
static bool names_algorithm(struct spx_span *in, u8 tag, const struct spx_bytes *oid)
{
	struct spx_span algorithm, found, null;

	return spx_der_read(in, tag, &algorithm) && spx_der_read(&algorithm, SPX_DER_OID, &found) &&
	       spx_span_equal(found, spx_bytes_span(oid)) &&
	       (!algorithm.len || spx_der_only(algorithm, SPX_BER_NULL, &null));
}

/* The signer may have repeated its algorithms among the attributes (RFC 6211, section 3.1). */
static bool algorithms_agree(const struct spx_cms_signer *signer)
{
	struct spx_span value;
	int count = find_attribute(spx_bytes_span(&signer->attributes), SPX_OID_PROTECTION,
				   SPX_DER_SEQUENCE, &value);

	return !count ||
	       (count == 1 && !signer->has_parameters &&
		names_algorithm(&value, SPX_DER_SEQUENCE, &signer->digest_oid) &&
		names_algorithm(&value, SPX_DER_CONSTRUCTED(1), &signer->signature_oid) &&
		!value.len);
}

/* The attributes are known to be the key's own by now. */
static enum spx_verdict check_attributes(const struct spx_cms *cms,
					 const struct spx_cms_signer *signer,
					 struct spx_reader *content)
{
	const struct spx_prehash *hash = spx_hash_by_oid(spx_bytes_span(&signer->digest_oid));
	struct spx_span set = spx_bytes_span(&signer->attributes), type, digest;
	u8 room[SPX_MAX_DIGEST_SIZE];

	if (find_attribute(set, SPX_OID_CONTENT_TYPE, SPX_DER_OID, &type) != 1 ||
	    find_attribute(set, SPX_OID_MESSAGE_DIGEST, SPX_DER_OCTET_STRING, &digest) != 1)
		return SPX_MALFORMED;
	if (!spx_span_equal(type, spx_bytes_span(&cms->content_type)) || !algorithms_agree(signer))
		return SPX_SIGNATURE_ALTERED;
	if (!hash)
		return SPX_UNKNOWN_DIGEST;
	return spx_span_equal(digest, spx_hash_reader(hash, content, false, room)) ? SPX_VALID :
										     SPX_ALTERED;
}

static enum spx_verdict check_signer(const struct spx_cms *cms, const struct spx_cms_signer *signer,
				     const struct spx_signer *key, bool named,
				     struct spx_reader *content)
{
	enum spx_verdict not_ours = named ? SPX_SIGNATURE_ALTERED : SPX_OTHER_SIGNER;
	struct spx_span sig = spx_bytes_span(&signer->signature);
	struct spx_options options = SPX_OPTIONS_INIT;
	struct spx_algorithm algorithm;
	struct spx_buffer attributes;

	if (spx_algorithm_find(&algorithm, spx_bytes_span(&signer->signature_oid)) ||
	    algorithm.params != key->params ||
	    (key->only_prehash && key->only_prehash != algorithm.prehash))
		return not_ours;
	if (algorithm.prehash)
		options.prehash = algorithm.prehash->name;

	if (signer->attributes.len) {
		spx_buffer_init(&attributes, signer->attributes.data, signer->attributes.len);
		if (!spx_signer_verify(key, &options, &attributes.reader, sig))
			return not_ours;
		return check_attributes(cms, signer, content);
	}

	/* The content itself is signed, whatever the digest field says; its type is not. */
	if (!spx_span_is(spx_bytes_span(&cms->content_type), SPX_OID_DATA))
		return SPX_MALFORMED;
	if (spx_signer_verify(key, &options, content, sig))
		return SPX_VALID;
	if (named)
		return SPX_ALTERED;
	return key->cert ? SPX_OTHER_SIGNER : SPX_MISMATCH;
}

/* The best verdict so far, and who is behind it. */
struct search {
	const struct spx_cms *cms;
	struct spx_reader *content;
	enum spx_verdict best;
	struct spx_result *result;
};

static bool improves(struct search *s, enum spx_verdict verdict, const struct spx_identity *id)
{
	if (verdict >= s->best)
		return false;
	s->best = verdict;
	s->result->signer.len = 0;
	spx_identity_describe(&s->result->signer, id);
	return true;
}

static void try_key(struct search *s, const struct spx_cms_signer *signer,
		    const struct spx_signer *key)
{
	bool named = is_named(&signer->id, key, NULL) ||
		     (key->cert && is_named(&signer->id, key, key->cert));

	improves(s, check_signer(s->cms, signer, key, named, s->content), &signer->id);
	if (s->best == SPX_VALID)
		spx_name_signer(s->result, key);
}

static void try_chain(struct search *s, const struct spx_cms_signer *signer,
		      const struct spx_trust *trust)
{
	struct spx_bytes embedded = {}, text = {};
	enum spx_verdict verdict = SPX_UNTRUSTED;
	struct spx_signer *key;

	spx_cms_certificates(s->cms, &embedded);
	key = spx_trust_find(trust, &signer->id, spx_bytes_span(&embedded), &text);
	if (key)
		verdict = check_signer(s->cms, signer, key, true, s->content);
	if (verdict == SPX_VALID)
		spx_name_signer(s->result, key);
	if (improves(s, verdict, &signer->id))
		spx_bytes_replace(&s->result->signer, &text);
	if (key)
		spx_signer_free(key);
	spx_bytes_free(&text);
	spx_bytes_free(&embedded);
}

enum spx_verdict spx_cms_verify(const struct spx_cms *cms, const struct spx_trust *trust,
				struct spx_reader *content, struct spx_result *result)
{
	struct search s = { cms, content, SPX_MALFORMED, result };
	struct spx_ber signers = cms->signers, info;
	struct spx_cms_signer signer;
	const struct spx_signer *key;
	unsigned int i;

	for (i = 0; s.best != SPX_VALID && spx_ber_read(&signers, SPX_DER_SEQUENCE, &info); i++) {
		if (i == SPX_CMS_MAX_SIGNERS)
			return s.best < SPX_TOO_MANY_SIGNERS ? s.best : SPX_TOO_MANY_SIGNERS;
		if (spx_cms_parse_signer(&signer, info)) {
			for (key = trust->keys; key && s.best != SPX_VALID; key = key->next)
				try_key(&s, &signer, key);
			if (trust->roots && s.best != SPX_VALID)
				try_chain(&s, &signer, trust);
		}
		spx_cms_signer_free(&signer);
	}
	return s.best;
}

int spx_cms_report(enum spx_verdict verdict, const char *name, struct spx_result *result)
{
	const char *signer = spx_bytes_text(&result->signer);

	switch (verdict) {
	case SPX_VALID:
		return SPX_DONE;
	case SPX_ALTERED:
		return spx_complain(SPX_BAD_SIGNATURE, "%s: altered since it was signed", name);
	case SPX_UNKNOWN_DIGEST:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: signed with a digest other than SHA-2 or SHA-3: sign it again",
				    name);
	case SPX_SIGNATURE_ALTERED:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: the signature names this key, but is damaged or forged",
				    name);
	case SPX_UNTRUSTED:
		return spx_complain(SPX_BAD_SIGNATURE, "%s: %s", name, signer);
	case SPX_TOO_MANY_SIGNERS:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: only the first %d signers are tried, and none is this key",
				    name, SPX_CMS_MAX_SIGNERS);
	case SPX_MISMATCH:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: altered, or signed by another key (%s)", name, signer);
	case SPX_OTHER_SIGNER:
		return spx_complain(SPX_BAD_SIGNATURE, "%s: signed by another key (%s)", name,
				    signer);
	case SPX_MALFORMED:
		break;
	}
	return spx_complain(SPX_BAD_SIGNATURE, "%s: the signature is damaged: it is not valid CMS",
			    name);
}
