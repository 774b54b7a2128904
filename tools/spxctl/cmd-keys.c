// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* keygen, pubkey and cert: the commands that write key files. */
#include <linux/err.h>
#include <string.h>

#include "certificate.h"
#include "command.h"
#include "encode.h"
#include "encryption.h"
#include "keyfile.h"
#include "output.h"
#include "progress.h"
#include "report.h"

static const struct spx_params *find_set(const char *name)
{
	const struct spx_params *p = spx_params_find(name, strlen(name));
	struct spx_bytes list = {};
	unsigned int i;

	if (p)
		return p;
	for (i = 0; i < SPX_SETS; i++) {
		spx_bytes_add_text(&list, " ");
		spx_bytes_add_text(&list, spx_sets[i].name);
	}
	spx_die("unknown algorithm %s: choose from%s, or an older one such as %s, %s or %s", name,
		spx_bytes_text(&list), spx_sets[SPX_SETS].name, spx_sets[SPX_CURRENT_SETS].name,
		spx_sets[SPX_SLH_SETS].name);
}

static unsigned int prepare(const struct spx_args *args, unsigned int flags)
{
	return spx_prepare_output(args, flags | (args->der ? SPX_OUTPUT_BINARY : 0));
}

static int write_object(const struct spx_args *args, unsigned int flags, const char *label,
			const struct spx_bytes *der)
{
	struct spx_bytes pem = {};

	if (!args->der)
		spx_put_pem(&pem, label, spx_bytes_span(der));
	return spx_output_write(args->output, flags, spx_bytes_span(args->der ? der : &pem));
}

static int write_text(const struct spx_args *args, unsigned int flags, const struct spx_params *p,
		      enum spx_key_form form, const u8 *raw)
{
	struct spx_bytes text = {};

	spx_put_text_key(&text, p, form, raw);
	return spx_output_write(args->output, flags, spx_bytes_span(&text));
}

int spx_run_keygen(const struct spx_args *args)
{
	const struct spx_params *p = find_set(args->operands[0]);
	unsigned int flags = prepare(args, SPX_OUTPUT_PRIVATE);
	struct spx_bytes raw = {}, der = {}, sealed = {};
	bool encrypt = args->encrypt || args->passphrase_file;
	struct spx_key *key;

	if (encrypt || args->der)
		spx_need_identifier(p, encrypt ? "encryption" : "DER");
	spx_bytes_room(&raw, SPX_MAX_ANY_KEY_SIZE);
	spx_progress_begin("making the key", 0);
	key = spx_key_create(p, SPX_KEY_NEW, NULL, 0, NULL);
	spx_progress_end();
	if (IS_ERR(key))
		spx_die("cannot make a key: %s", strerror(-PTR_ERR(key)));
	spx_key_copy_private(key, raw.data, SPX_MAX_ANY_KEY_SIZE);
	spx_key_free(key);
	if (!p->oid)
		return write_text(args, flags, p, SPX_KEY_PRIVATE, raw.data);

	spx_put_private_key(&der, p, false, raw.data);
	if (!encrypt)
		return write_object(args, flags, "PRIVATE KEY", &der);
	spx_encrypt(&sealed, spx_bytes_span(&der), "the new key", args->passphrase_file);
	return write_object(args, flags, "ENCRYPTED PRIVATE KEY", &sealed);
}

int spx_run_pubkey(const struct spx_args *args)
{
	unsigned int flags = prepare(args, 0);
	const struct spx_signer *key = spx_signer_open(args);
	struct spx_bytes der = {};

	if (args->der)
		spx_need_identifier(key->params, "DER");
	if (!key->params->oid)
		return write_text(args, flags, key->params, SPX_KEY_PUBLIC, key->public_key.data);
	spx_put_public_key(&der, key->params, key->only_prehash, key->public_key.data);
	return write_object(args, flags, "PUBLIC KEY", &der);
}

int spx_run_cert(const struct spx_args *args)
{
	unsigned int flags = prepare(args, 0);
	const struct spx_signer *key = spx_signer_open(args);
	struct spx_bytes der = {};

	spx_signer_need_private(key);
	spx_need_identifier(key->params, "a certificate");
	spx_progress_begin("signing", 0);
	spx_put_certificate(&der, key, args->options.deterministic);
	return write_object(args, flags, "CERTIFICATE", &der);
}
