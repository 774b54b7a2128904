// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* keygen, pubkey and list: the commands about keys and their algorithms. */
#include <string.h>

#include "encryption.h"
#include "fields.h"
#include "jobs.h"
#include "output.h"
#include "progress.h"
#include "report.h"
#include "signer.h"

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

typedef int export_fn(const struct spx_key *key, enum spx_format format, void *out, size_t size);

/* As DER if @der, and otherwise as PEM or, for a set with no identifier, as text. */
static struct spx_span export(export_fn *fn, const struct spx_key *key, const struct spx_params *p,
			      bool der)
{
	enum spx_format format = der ? SPX_DER : p->oid ? SPX_PEM : SPX_TEXT;
	size_t size = fn(key, format, NULL, 0);
	struct spx_bytes out = {};

	out.len = fn(key, format, spx_bytes_room(&out, size), size);
	return spx_bytes_span(&out);
}

int spx_run_keygen(const struct spx_args *args)
{
	const struct spx_params *p = find_set(args->operands[0]);
	unsigned int flags = spx_prepare_output(args, SPX_OUTPUT_PRIVATE);
	bool encrypt = args->encrypt || args->passphrase_file;
	struct spx_bytes sealed = {};
	struct spx_span plain;
	struct spx_key *key;
	int err;

	if (encrypt || args->der)
		spx_need_identifier(p, encrypt ? "encryption" : "DER");
	spx_progress_begin("making the key", 0);
	err = spx_key_generate(&key, p->name, &spx_on_all_cpus);
	spx_progress_end();
	if (err)
		spx_die("cannot make a key: %s", spx_strerror(err));
	plain = export(spx_key_export_private, key, p, encrypt || args->der);
	spx_key_free(key);
	if (!encrypt)
		return spx_output_write(args->output, flags, plain);
	spx_encrypt(&sealed, plain, "the new key", args->passphrase_file);
	return spx_write_object(args, flags, "ENCRYPTED PRIVATE KEY", &sealed);
}

int spx_run_pubkey(const struct spx_args *args)
{
	unsigned int flags = spx_prepare_output(args, 0);
	const struct spx_signer *key = spx_signer_open(args, args->key);

	if (args->der)
		spx_need_identifier(key->params, "DER");
	return spx_output_write(args->output, flags,
				export(spx_key_export_public, key->key, key->params, args->der));
}

static const char *standard_of(size_t index)
{
	if (index < SPX_CURRENT_SETS)
		return index < SPX_SETS ? "FIPS 205" : "SPHINCS+ v3.1";
	return index < SPX_SLH_SETS ? "SPHINCS+ round 3" : "SPHINCS-256";
}

static void list_algorithm(const char *name, const char *standard)
{
	int public_key = spx_algorithm_size(name, SPX_PUBLIC_KEY);
	int private_key = spx_algorithm_size(name, SPX_PRIVATE_KEY);
	int signature = spx_algorithm_size(name, SPX_SIGNATURE);

	if (!spx_as_json)
		return spx_say("%-29s %6d %7d %9d  %s", name, public_key, private_key, signature,
			       standard);
	spx_group(NULL, '{', NULL);
	spx_field("name", "%s", name);
	spx_field_number("public key", public_key);
	spx_field_number("private key", private_key);
	spx_field_number("signature", signature);
	spx_field("scheme", "%s", standard);
	spx_group_end();
}

int spx_run_list(const struct spx_args *args)
{
	size_t i;

	spx_group(NULL, '[', "Bytes of                      public private signature  scheme");
	for (i = 0; spx_algorithm_name(i); i++)
		list_algorithm(spx_algorithm_name(i), standard_of(i));
	spx_group_end();
	return SPX_DONE;
}
