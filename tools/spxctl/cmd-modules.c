// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sign-module and verify-module. A module that fails does not stop the others. */
#include <linux/kernel.h>
#include <sys/stat.h>

#include "command.h"
#include "file.h"
#include "modfile.h"
#include "output.h"
#include "progress.h"
#include "report.h"

static int sign_one(const struct spx_args *args, const char *path, const struct spx_signer *key,
		    const struct spx_identity *id)
{
	struct spx_modfile module;
	struct stat st;
	int status;

	/* What is written back to a pipe comes to us, and is lost. */
	if (!spx_is_dash(path) && !stat(path, &st) && !S_ISREG(st.st_mode))
		return spx_complain(SPX_TROUBLE, "%s is not a regular file, to sign in place: %s",
				    path, "name one, or give - for standard input and output");

	status = spx_modfile_read(&module, path) ?:
		 spx_modfile_sign(&module, key, id, args->options.deterministic) ?:
		 spx_modfile_pack(&module) ?:
		 spx_output_write(path, 0, spx_bytes_span(&module.image));
	spx_bytes_free(&module.image);
	return status;
}

int spx_run_sign_module(const struct spx_args *args)
{
	const struct spx_signer *key = spx_signer_open(args);
	int status = SPX_DONE, i;
	struct spx_identity id;
	static char step[40];

	spx_signer_need_private(key);
	spx_need_identifier(key->params, "a module's signature");
	if (key->only_prehash)
		spx_die("%s is a HashSLH-DSA key, and modules need a pure one: see spxctl keygen",
			key->name);
	spx_identity_choose(&id, key, args->cert, args->passphrase_file);

	for (i = 0; i < args->count; i++) {
		if (spx_is_dash(args->operands[i]))
			spx_output_check("-", SPX_OUTPUT_BINARY);
		snprintf(step, sizeof(step), "signing %d of %d", i + 1, args->count);
		spx_progress_begin(step, 0);
		if (sign_one(args, args->operands[i], key, &id))
			status = SPX_TROUBLE;
		spx_progress_end();
	}
	return status;
}

int spx_run_verify_module(const struct spx_args *args)
{
	const struct spx_signer *key = spx_signer_open(args);
	int worst = SPX_DONE, status, i;
	struct spx_modfile module;

	for (i = 0; i < args->count; i++) {
		spx_progress_begin("verifying", 0);
		status = spx_modfile_read(&module, args->operands[i]) ?:
			 spx_modfile_verify(&module, spx_bytes_span(&module.image), key);
		if (!status)
			spx_say("%s: good signature", module.name);
		worst = max(worst, status);
		spx_bytes_free(&module.image);
	}
	return worst;
}
