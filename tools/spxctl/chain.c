// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finding a signer's certificate, having libcrypto validate its chain, and wording a refusal. */
#include <linux/kernel.h>
#include <openssl/err.h>

#include "report.h"
#include "trust.h"

#define UNKNOWN_ROOT	"leads to an unknown root: --ca needs it, and any intermediate that is not embedded"
#define NO_CLOCK	": if the clock is not set yet, as on a Pi at boot, pass --at or --no-time"

/* Each follows the name of the certificate at fault. */
static const struct {
	int error;
	const char *says;
} refusals[] = {
	{ X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT, UNKNOWN_ROOT },
	{ X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY, UNKNOWN_ROOT },
	{ X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE, UNKNOWN_ROOT },
	{ X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT, "is an unknown root" },
	{ X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN, "is an unknown root" },
	{ X509_V_ERR_CERT_SIGNATURE_FAILURE, "is damaged or forged: its issuer did not sign it" },
	{ X509_V_ERR_CERT_HAS_EXPIRED, "has expired" },
	{ X509_V_ERR_CERT_NOT_YET_VALID, "is not yet valid" NO_CLOCK },
	{ X509_V_ERR_CERT_REVOKED, "is revoked" },
	{ X509_V_ERR_INVALID_CA, "is not a CA, and so cannot issue certificates" },
	{ X509_V_ERR_UNABLE_TO_GET_CRL, "has an issuer with no revocation list under --crl" },
	{ X509_V_ERR_CRL_SIGNATURE_FAILURE, "has an issuer whose revocation list is forged" },
	{ X509_V_ERR_CRL_HAS_EXPIRED,
	  "has an issuer whose revocation list is stale: fetch a new one" },
	{ X509_V_ERR_CRL_NOT_YET_VALID,
	  "has an issuer whose revocation list is from the future" NO_CLOCK },
	{ X509_V_ERR_KEYUSAGE_NO_CRL_SIGN, "has an issuer that lacks the key usage cRLSign" },
};

static void refuse(struct spx_bytes *text, const X509 *cert, int depth, const char *says)
{
	spx_bytes_printf(text, "the %s's certificate (", depth ? "issuer" : "signer");
	spx_add_name(text, cert ? X509_get_subject_name(cert) : NULL);
	spx_bytes_printf(text, ") %s", says);
}

static void explain(struct spx_bytes *text, X509_STORE_CTX *ctx)
{
	int error = X509_STORE_CTX_get_error(ctx);
	int depth = X509_STORE_CTX_get_error_depth(ctx);
	X509 *cert = X509_STORE_CTX_get_current_cert(ctx);
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(refusals); i++)
		if (refusals[i].error == error)
			return refuse(text, cert, depth, refusals[i].says);
	refuse(text, cert, depth, "is refused: ");
	spx_bytes_add_text(text, X509_verify_cert_error_string(error));
}

/*
 * What "openssl verify -purpose codesign" asks of the signer, which OpenSSL 3.0 cannot be asked
 * to check. Returns NULL, or what is wrong.
 */
static const char *check_usage(X509 *cert)
{
	int at = X509_get_ext_by_NID(cert, NID_key_usage, -1);
	u32 usage = X509_get_key_usage(cert), extended = X509_get_extended_key_usage(cert);

	if (!spx_has_code_signing(cert))
		return "lacks the key usage codeSigning: issue it with --code-signing";
	if (extended & (XKU_ANYEKU | XKU_SSL_SERVER))
		return "is also for servers or for any use, and so not for codeSigning";
	if (at < 0 || !X509_EXTENSION_get_critical(X509_get_ext(cert, at)) ||
	    !(usage & KU_DIGITAL_SIGNATURE))
		return "lacks a critical key usage with digitalSignature";
	if (usage & (KU_KEY_CERT_SIGN | KU_CRL_SIGN))
		return "has a CA's key usage, and so is not for codeSigning";
	return NULL;
}

static struct spx_signer *key_of(X509 *cert)
{
	struct spx_signer *key;
	u8 *der = NULL;
	int len = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(cert), &der);

	key = len > 0 ? spx_signer_decode("the signer", (struct spx_span){ der, len }, NULL) : NULL;
	OPENSSL_free(der);
	return key;
}

static struct spx_signer *judge(const struct spx_trust *trust, X509 *cert, STACK_OF(X509) *known,
				struct spx_bytes *text)
{
	X509_STORE_CTX *ctx = X509_STORE_CTX_new();
	struct spx_signer *key = NULL;
	const char *fault;

	spx_need_crypto(ctx && X509_STORE_CTX_init(ctx, trust->roots, cert, known));
	X509_STORE_CTX_set0_crls(ctx, trust->lists.crls);
	text->len = 0;
	if (X509_verify_cert(ctx) != 1) {
		explain(text, ctx);
	} else {
		fault = check_usage(cert);
		key = fault ? NULL : key_of(cert);
		if (key)
			spx_add_name(text, X509_get_subject_name(cert));
		else
			refuse(text, cert, 0, fault ?: "is not for an SLH-DSA key");
	}
	X509_STORE_CTX_free(ctx);
	ERR_clear_error();
	return key;
}

static bool is_named(X509 *cert, const struct spx_identity *id, const X509_NAME *issuer,
		     const ASN1_INTEGER *serial)
{
	const ASN1_OCTET_STRING *key_id = X509_get0_subject_key_id(cert);

	if (issuer && serial)
		return !ASN1_INTEGER_cmp(serial, X509_get0_serialNumber(cert)) &&
		       !X509_NAME_cmp(issuer, X509_get_issuer_name(cert));
	return key_id && id->key_id.len &&
	       spx_span_equal(spx_bytes_span(&id->key_id), (struct spx_span){
			ASN1_STRING_get0_data(key_id), ASN1_STRING_length(key_id) });
}

struct spx_signer *spx_trust_find(const struct spx_trust *trust, const struct spx_identity *id,
				  struct spx_span embedded, struct spx_bytes *text)
{
	ASN1_INTEGER *serial = spx_identity_serial(id);
	X509_NAME *issuer = spx_identity_issuer(id);
	struct spx_objects known = {};
	struct spx_signer *key = NULL;
	int i;

	/* Those of --ca come first, so that a renewed certificate there wins. */
	known.certs = X509_chain_up_ref(trust->cas.certs);
	spx_need_crypto(!!known.certs);
	spx_objects_add(&known, embedded);

	spx_bytes_add_text(text, "the signer is unknown (");
	spx_identity_describe(text, id);
	spx_bytes_add_text(text, "): its certificate is neither embedded nor under --ca");
	for (i = 0; !key && i < sk_X509_num(known.certs); i++)
		if (is_named(sk_X509_value(known.certs, i), id, issuer, serial))
			key = judge(trust, sk_X509_value(known.certs, i), known.certs, text);

	spx_objects_free(&known);
	X509_NAME_free(issuer);
	ASN1_INTEGER_free(serial);
	return key;
}
