// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * req and cert. libcrypto builds what is to be signed, and the signer of -k signs it, so a key
 * file and a keyring key work alike.
 */
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "encode.h"
#include "file.h"
#include "identity.h"
#include "keyfile.h"
#include "progress.h"
#include "report.h"
#include "x509.h"

#define SERIAL_BITS	127
#define MAX_DAYS	365000

/* A Pi has no clock at boot. The end is RFC 5280's "no well-defined expiration". */
#define DAWN	"19700101000000Z"
#define NEVER	"99991231235959Z"

/* The values of extensions, as in openssl.cnf. The kernel's .ima keyring refuses a CA. */
struct profile {
	const char *constraints, *usage, *extended;
};

static const struct profile plain = { "critical,CA:TRUE", "critical,digitalSignature,keyCertSign" };
static const struct profile root = {
	"critical,CA:TRUE", "critical,digitalSignature,keyCertSign,cRLSign"
};

static const struct profile intermediate = { "critical,CA:TRUE", "critical,keyCertSign,cRLSign" };
static const struct profile leaf = { "critical,CA:FALSE", "critical,digitalSignature" };
static const struct profile code_signer = {
	"critical,CA:FALSE", "critical,digitalSignature", "codeSigning"
};

static ASN1_OBJECT *identifier(const struct spx_signer *key)
{
	char text[32];
	ASN1_OBJECT *oid;

	snprintf(text, sizeof(text), "2.16.840.1.101.3.4.3.%u",
		 key->only_prehash ? key->params->prehash_oid : key->params->oid);
	oid = OBJ_txt2obj(text, 1);
	spx_need_crypto(!!oid);
	return oid;
}

static void set_key(X509_PUBKEY *info, const struct spx_signer *key)
{
	u8 *raw = OPENSSL_memdup(key->public_key.data, key->public_key.len);

	spx_need_crypto(raw && X509_PUBKEY_set0_param(info, identifier(key), V_ASN1_UNDEF, NULL,
						      raw, key->public_key.len));
}

/* Frees @tbs. */
static int sign_and_write(const struct spx_args *args, unsigned int flags, const char *label,
			  const struct spx_signer *key, u8 *tbs, int len)
{
	struct spx_bytes der = {}, sig = {};

	spx_need_crypto(len > 0);
	spx_bytes_add(&der, tbs, len);
	OPENSSL_free(tbs);
	spx_progress_begin("signing", 0);
	spx_signer_sign_der(key, spx_bytes_span(&der), &sig);
	spx_put_algorithm(&der, key->params, key->only_prehash);
	spx_put_bits(&der, spx_bytes_span(&sig));
	spx_wrap(&der, 0, SPX_DER_SEQUENCE);
	return spx_write_object(args, flags, label, &der);
}

static const struct spx_signer *open_key(const struct spx_args *args, bool in_chain)
{
	const struct spx_signer *key = spx_signer_open_private(args);

	spx_need_identifier(key->params, "a certificate");
	if (in_chain)
		spx_signer_need_pure(key, "chains");
	return key;
}

int spx_run_req(const struct spx_args *args)
{
	unsigned int flags = spx_prepare_output(args, 0);
	const struct spx_signer *key = open_key(args, true);
	X509_NAME *subject = spx_parse_name(args->subject);
	X509_REQ *request = X509_REQ_new();
	u8 *tbs = NULL;
	int len;

	spx_need_crypto(request && X509_REQ_set_version(request, X509_REQ_VERSION_1) &&
			X509_REQ_set_subject_name(request, subject));
	set_key(X509_REQ_get_X509_PUBKEY(request), key);
	len = i2d_re_X509_REQ_tbs(request, &tbs);
	X509_REQ_free(request);
	X509_NAME_free(subject);
	return sign_and_write(args, flags, "CERTIFICATE REQUEST", key, tbs, len);
}

static const struct profile *choose_profile(const struct spx_args *args)
{
	if (!args->request != !args->cert)
		spx_die("to issue a certificate, give both -c CACERT and --request FILE");
	if (args->intermediate && (args->leaf || args->code_signing))
		spx_die("an intermediate is a CA: leave out --leaf and --code-signing");
	if (args->intermediate && !args->request)
		spx_die("an intermediate is issued: give -c CACERT and --request FILE");
	if (args->intermediate)
		return &intermediate;
	if (args->code_signing)
		return &code_signer;
	if (args->leaf || args->request)
		return &leaf;
	return args->subject || args->days ? &root : &plain;
}

/* As text, since libcrypto's time_t may be narrower than ours. */
static void set_date(ASN1_TIME *date, time_t seconds)
{
	char text[sizeof(NEVER)];

	spx_need_crypto(strftime(text, sizeof(text), "%Y%m%d%H%M%SZ", gmtime(&seconds)) &&
			ASN1_TIME_set_string_X509(date, text));
}

static void set_validity(X509 *cert, const char *days)
{
	time_t now = time(NULL);
	unsigned long count;
	char *end;

	if (!days)
		return spx_need_crypto(ASN1_TIME_set_string_X509(X509_getm_notBefore(cert), DAWN) &&
				       ASN1_TIME_set_string_X509(X509_getm_notAfter(cert), NEVER));
	count = strtoul(days, &end, 10);
	if (*end || !count || count > MAX_DAYS)
		spx_die("--days takes a number from 1 to %d, not %s", MAX_DAYS, days);
	set_date(X509_getm_notBefore(cert), now);
	set_date(X509_getm_notAfter(cert), now + (time_t)count * 24 * 60 * 60);
}

static void draw_serial(X509 *cert)
{
	BIGNUM *number = BN_new();

	spx_need_crypto(number &&
			BN_rand(number, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
			BN_to_ASN1_INTEGER(number, X509_get_serialNumber(cert)));
	BN_free(number);
}

/* With the key's own name and serial number, it matches what was signed without -c. */
static void fill_self_signed(X509 *cert, const struct spx_signer *key, const X509_NAME *subject)
{
	struct spx_identity id;
	ASN1_INTEGER *serial;
	X509_NAME *own;

	spx_identity_init(&id, key, NULL);
	own = spx_identity_issuer(&id);
	serial = spx_identity_serial(&id);
	spx_need_crypto(own && serial && X509_set_subject_name(cert, subject ?: own) &&
			X509_set_issuer_name(cert, subject ?: own) &&
			X509_set_serialNumber(cert, serial));
	if (subject)
		draw_serial(cert);
	set_key(X509_get_X509_PUBKEY(cert), key);
	ASN1_INTEGER_free(serial);
	X509_NAME_free(own);
}

/* Only the request's key and name are taken: its extensions are what its maker would like. */
static int fill_issued(X509 *cert, X509 *issuer, const char *path, const X509_NAME *subject)
{
	const char *name = spx_file_name(path);
	static struct spx_objects file;
	EVP_PKEY *key;

	spx_objects_read(&file, path);
	if (file.requests != 1)
		spx_die("%s holds %s: make one with spxctl req", name,
			file.requests ? "several requests" : "no certificate request");
	key = X509_REQ_get0_pubkey(file.request);
	if (!key)
		spx_die("%s is a request for a key that libcrypto cannot use", name);
	if (X509_REQ_verify(file.request, key) != 1)
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: the request's signature is bad: it is damaged or forged",
				    name);
	subject = subject ?: X509_REQ_get_subject_name(file.request);
	if (!X509_NAME_entry_count(subject))
		spx_die("%s names no subject: give --subject", name);
	spx_need_crypto(X509_set_subject_name(cert, subject) && X509_set_pubkey(cert, key) &&
			X509_set_issuer_name(cert, X509_get_subject_name(issuer)));
	draw_serial(cert);
	return SPX_DONE;
}

static X509 *read_issuer(const struct spx_args *args, const struct spx_signer *key)
{
	struct spx_keyfile *file = spx_read_cert_file(args, key->params, key->public_key, NULL);
	static struct spx_objects own;
	X509 *issuer;

	spx_objects_add(&own, file->cert->der);
	issuer = sk_X509_value(own.certs, 0);
	if (!issuer || !X509_check_ca(issuer))
		spx_die("%s is not a CA, and so cannot issue certificates",
			spx_file_name(args->cert));
	return issuer;
}

static void add_extension(X509 *cert, int nid, const char *value)
{
	X509_EXTENSION *extension = X509V3_EXT_nconf_nid(NULL, NULL, nid, value);

	spx_need_crypto(extension && X509_add_ext(cert, extension, -1));
	X509_EXTENSION_free(extension);
}

/* The kernel finds a certificate's issuer by these. */
static void add_key_identifiers(X509 *cert, X509 *issuer)
{
	ASN1_OCTET_STRING *own = ASN1_OCTET_STRING_new();
	AUTHORITY_KEYID authority = {};
	u8 digest[EVP_MAX_MD_SIZE];

	spx_need_crypto(own && X509_pubkey_digest(cert, EVP_sha256(), digest, NULL) &&
			ASN1_OCTET_STRING_set(own, digest, SPX_KEY_ID_SIZE) &&
			X509_add1_ext_i2d(cert, NID_subject_key_identifier, own, 0, 0) == 1);
	authority.keyid = issuer ? (ASN1_OCTET_STRING *)X509_get0_subject_key_id(issuer) : own;
	if (authority.keyid)
		spx_need_crypto(X509_add1_ext_i2d(cert, NID_authority_key_identifier, &authority,
						  0, 0) == 1);
	ASN1_OCTET_STRING_free(own);
}

int spx_run_cert(const struct spx_args *args)
{
	const struct profile *profile = choose_profile(args);
	unsigned int flags = spx_prepare_output(args, 0);
	const struct spx_signer *key = open_key(args, profile != &plain);
	X509 *issuer = args->request ? read_issuer(args, key) : NULL;
	X509_NAME *subject = args->subject ? spx_parse_name(args->subject) : NULL;
	X509 *cert = X509_new();
	int status = SPX_DONE, len;
	u8 *tbs = NULL;

	spx_need_crypto(cert && X509_set_version(cert, X509_VERSION_3) &&
			X509_ALGOR_set0((X509_ALGOR *)X509_get0_tbs_sigalg(cert), identifier(key),
					V_ASN1_UNDEF, NULL));
	set_validity(cert, args->days);
	if (issuer)
		status = fill_issued(cert, issuer, args->request, subject);
	else
		fill_self_signed(cert, key, subject);
	X509_NAME_free(subject);
	if (status) {
		X509_free(cert);
		return status;
	}

	add_extension(cert, NID_basic_constraints, profile->constraints);
	add_extension(cert, NID_key_usage, profile->usage);
	if (profile->extended)
		add_extension(cert, NID_ext_key_usage, profile->extended);
	add_key_identifiers(cert, issuer);
	len = i2d_re_X509_tbs(cert, &tbs);
	X509_free(cert);
	return sign_and_write(args, flags, "CERTIFICATE", key, tbs, len);
}
