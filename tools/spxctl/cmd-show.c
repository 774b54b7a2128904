// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* show: what a file is. Nothing is verified, and no secret is printed. */
#include <string.h>

#include "bundle.h"
#include "elf-size.h"
#include "encryption.h"
#include "fields.h"
#include "keyfile.h"
#include "modfile.h"
#include "report.h"
#include "sigfile.h"

/* Starts one of the things in the file. */
static void begin(const char *type)
{
	static bool later;

	spx_group(NULL, '{', later ? "" : NULL);
	later = true;
	spx_field("type", "%s", type);
}

static void show_name(const char *field, const X509_NAME *name)
{
	struct spx_bytes text = {};

	spx_add_name(&text, name);
	spx_field_text(field, &text);
}

static void show_time(const char *field, const ASN1_TIME *time)
{
	struct spx_bytes text = {};

	spx_add_time(&text, time);
	spx_field_text(field, &text);
}

static void show_hex(const char *field, struct spx_span bytes)
{
	struct spx_bytes text = {};

	spx_bytes_add_hex(&text, bytes.data, bytes.len);
	spx_field_text(field, &text);
}

static void show_set(const char *field, const struct spx_params *p, const struct spx_prehash *hash)
{
	spx_field(field, "%s%s%s", p->name, hash ? " with " : "", hash ? hash->name : "");
}

/* Ours go by our names, whichever libcrypto this is. */
static void show_algorithm(const char *field, const ASN1_OBJECT *oid)
{
	struct spx_algorithm ours;
	char text[128] = "unknown";

	if (!spx_algorithm_find(&ours, (struct spx_span){ OBJ_get0_data(oid), OBJ_length(oid) }))
		return show_set(field, ours.params, ours.prehash);
	if (oid)
		OBJ_obj2txt(text, sizeof(text), oid, 0);
	spx_field(field, "%s", text);
}

static void show_fingerprint(struct spx_span public_key)
{
	struct spx_bytes text = {};

	spx_add_fingerprint(&text, public_key);
	spx_field_text("fingerprint", &text);
}

static void show_key_info(const X509_PUBKEY *info)
{
	ASN1_OBJECT *oid;
	const u8 *raw;
	int len;

	spx_need_crypto(X509_PUBKEY_get0_param(&oid, &raw, &len, NULL, info));
	show_algorithm("algorithm", oid);
	show_fingerprint((struct spx_span){ raw, len });
}

static const char *role_of(X509 *cert)
{
	if (X509_check_ca(cert))
		return "CA";
	return spx_has_code_signing(cert) ? "code signing" : "leaf";
}

static void show_cert(X509 *cert)
{
	const ASN1_INTEGER *serial = X509_get0_serialNumber(cert);

	begin("certificate");
	show_key_info(X509_get_X509_PUBKEY(cert));
	show_name("subject", X509_get_subject_name(cert));
	show_name("issuer", X509_get_issuer_name(cert));
	show_hex("serial",
		 (struct spx_span){ ASN1_STRING_get0_data(serial), ASN1_STRING_length(serial) });
	show_time("not before", X509_get0_notBefore(cert));
	show_time("not after", X509_get0_notAfter(cert));
	spx_field("role", "%s", role_of(cert));
	show_algorithm("signed with", X509_get0_tbs_sigalg(cert)->algorithm);
	spx_group_end();
}

static void show_crl(X509_CRL *crl)
{
	int count = sk_X509_REVOKED_num(X509_CRL_get_REVOKED(crl));

	begin("revocation list");
	show_name("issuer", X509_CRL_get_issuer(crl));
	show_time("this update", X509_CRL_get0_lastUpdate(crl));
	show_time("next update", X509_CRL_get0_nextUpdate(crl));
	spx_field_number("revoked", count > 0 ? count : 0);
	spx_group_end();
}

/* Returns how many it has shown, and frees them. */
static int show_objects(struct spx_objects *objects)
{
	int certs = sk_X509_num(objects->certs), crls = sk_X509_CRL_num(objects->crls), i;

	if (objects->request) {
		begin("certificate request");
		show_key_info(X509_REQ_get_X509_PUBKEY(objects->request));
		show_name("subject", X509_REQ_get_subject_name(objects->request));
		spx_group_end();
	}
	for (i = 0; i < certs; i++)
		show_cert(sk_X509_value(objects->certs, i));
	for (i = 0; i < crls; i++)
		show_crl(sk_X509_CRL_value(objects->crls, i));
	spx_objects_free(objects);
	return certs + crls + objects->requests;
}

static void show_oid(const char *field, const struct spx_bytes *content)
{
	ASN1_OBJECT *oid = spx_x509_decode(ASN1_ITEM_rptr(ASN1_OBJECT), SPX_DER_OID, content);

	show_algorithm(field, oid);
	ASN1_OBJECT_free(oid);
}

static void show_signer(const struct spx_cms_signer *signer)
{
	X509_NAME *issuer = spx_identity_issuer(&signer->id);

	spx_group(NULL, '{', "signer:");
	show_oid("algorithm", &signer->signature_oid);
	show_oid("digest", &signer->digest_oid);
	if (signer->id.serial.len) {
		show_name("issuer", issuer);
		show_hex("serial", spx_bytes_span(&signer->id.serial));
	} else {
		show_hex("key identifier", spx_bytes_span(&signer->id.key_id));
	}
	spx_group_end();
	X509_NAME_free(issuer);
}

/* Shows what has the signature, and then the certificates that came with it. */
static void show_cms(const char *type, struct spx_span der, const char *name)
{
	struct spx_ber all = spx_ber_open(der), info;
	struct spx_objects objects = {};
	struct spx_bytes embedded = {};
	struct spx_cms_signer signer;
	struct spx_cms cms;
	int i;

	if (!spx_cms_parse(&cms, all))
		spx_die("%s: the CMS signature is truncated or damaged", name);
	begin(type);
	spx_field_flag("signed", true);
	spx_field("content", "%s", cms.attached ? "attached" : "detached");
	spx_group("signers", '[', NULL);
	for (i = 0; i < SPX_CMS_MAX_SIGNERS; i++) {
		if (!spx_ber_read(&cms.signers, SPX_DER_SEQUENCE, &info))
			break;
		if (!spx_cms_parse_signer(&signer, info))
			spx_die("%s: the CMS signature is damaged", name);
		show_signer(&signer);
	}
	spx_group_end();
	spx_group_end();

	spx_cms_certificates(&cms, &embedded);
	fclose(all.file);
	spx_objects_add(&objects, spx_bytes_span(&embedded));
	show_objects(&objects);
}

static void show_module(const struct spx_modfile *module)
{
	struct spx_span sig;

	if (spx_modfile_signature(module, &sig))
		return show_cms("kernel module", sig, module->name);
	begin("kernel module");
	spx_field_flag("signed", false);
	spx_group_end();
}

/* A raw signature says nothing of itself, so its size is all that there is to go by. */
static void show_raw(size_t len)
{
	const struct spx_params *p;

	begin("raw signature");
	spx_field_number("bytes", len);
	spx_group("algorithms", '[', NULL);
	for (p = spx_sets; p < spx_sets + SPX_ALL_SETS; p++)
		if (spx_sig_size(p) == len)
			spx_field(spx_as_json ? NULL : "may be", "%s", p->name);
	spx_group_end();
	spx_group_end();
}

static void show_key(const struct spx_signer *key)
{
	begin(spx_key_is_private(key->key) || key->in_keyring.is_private ? "private key" :
									   "public key");
	show_set("algorithm", key->params, key->only_prehash);
	show_fingerprint(key->public_key);
	spx_group_end();
}

static bool holds_encrypted(struct spx_span objects)
{
	struct spx_span der;

	while (spx_der_element(&objects, SPX_DER_SEQUENCE, &der))
		if (spx_is_encrypted(der))
			return true;
	return false;
}

/* The key's own parser comes last, since it has the words for whatever else a file may be. */
static void show_file(const struct spx_args *args, struct spx_bytes *text, const char *name)
{
	struct spx_sigfile sig = { .is_whole = true };
	struct spx_objects objects = {};
	struct spx_bytes der = {};
	bool is_signature, whole;

	if (!text->len)
		spx_die("%s is empty", name);
	spx_bytes_add(&sig.bytes, text->data, text->len);
	is_signature = spx_sigfile_decode(&sig, NULL);
	spx_undo_armour(text);
	whole = spx_bundle_split(spx_bytes_span(text), &der);
	whole &= spx_objects_add(&objects, spx_bytes_span(&der));
	if (show_objects(&objects) && !objects.others) {
		if (!whole)
			spx_die("the rest of %s is truncated or damaged", name);
	} else if (sig.is_cms) {
		show_cms("CMS signature", spx_bytes_span(&sig.bytes), name);
	} else if (is_signature && !objects.others) {
		show_raw(sig.bytes.len);
	} else if (!args->passphrase_file && holds_encrypted(spx_bytes_span(&der))) {
		begin("encrypted private key");
		spx_group_end();
	} else {
		show_key(spx_signer_load(name, spx_parse_key_text(text, name, args->passphrase_file,
								  args->algorithm)));
	}
}

int spx_run_show(const struct spx_args *args)
{
	const char *path = args->operands[0];
	struct spx_modfile file;

	spx_group(NULL, '[', NULL);
	if (spx_keyring_is_name(path))
		show_key(spx_signer_open(args, path));
	else if (spx_modfile_read(&file, path))
		return SPX_TROUBLE;
	else if (spx_elf_size(spx_bytes_span(&file.image)))
		show_module(&file);
	else
		show_file(args, &file.image, file.name);
	spx_group_end();
	return SPX_DONE;
}
