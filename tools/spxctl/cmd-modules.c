// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sign-module and verify-module. A module that fails does not stop the others. */
#include <sys/stat.h>

#include "command.h"
#include "file.h"
#include "jobs.h"
#include "modfile.h"
#include "output.h"
#include "report.h"

/* The largest module, with its compressed file, a decoder's window and a thread's heap. */
#define MEMORY_PER_MODULE	(256 << 20)

struct signing {
	const struct spx_signer *key;
	struct spx_identity id;
	bool deterministic;
};

static int sign_one(const char *path, const void *context)
{
	const struct signing *signing = context;
	struct spx_modfile module;
	struct stat st;
	int status;

	if (spx_is_dash(path))
		spx_output_check(path, SPX_OUTPUT_BINARY);
	/* What is written back to a pipe comes to us, and is lost. */
	if (!spx_is_dash(path) && !stat(path, &st) && !S_ISREG(st.st_mode))
		return spx_complain(SPX_TROUBLE, "%s is not a regular file, to sign in place: %s",
				    path, "name one, or give - for standard input and output");

	status = spx_modfile_read(&module, path) ?:
		 spx_modfile_sign(&module, signing->key, &signing->id, signing->deterministic) ?:
		 spx_modfile_pack(&module) ?:
		 spx_output_write(path, 0, spx_bytes_span(&module.image));
	spx_bytes_free(&module.image);
	return status;
}

int spx_run_sign_module(const struct spx_args *args)
{
	static const struct spx_job_ops ops = {
		.doing = "signing",
		/* One computes while the other waits for the disk. */
		.per_cpu = 2,
		.memory = MEMORY_PER_MODULE,
		.run = sign_one,
	};
	const struct spx_signer *key = spx_signer_open(args);
	struct signing signing = { .key = key, .deterministic = args->options.deterministic };

	spx_signer_need_private(key);
	spx_need_identifier(key->params, "a module's signature");
	if (key->only_prehash)
		spx_die("%s is a HashSLH-DSA key, and modules need a pure one: see spxctl keygen",
			key->name);
	spx_identity_choose(&signing.id, key, args->cert, args->passphrase_file);
	return spx_jobs_run(&ops, &signing, args->operands, args->count);
}

static int verify_one(const char *path, const void *key)
{
	struct spx_modfile module;
	int status;

	status = spx_modfile_read(&module, path) ?:
		 spx_modfile_verify(&module, spx_bytes_span(&module.image), key);
	spx_bytes_free(&module.image);
	return status;
}

static void say_good(const char *path)
{
	spx_say("%s: good signature", spx_file_name(path));
}

int spx_run_verify_module(const struct spx_args *args)
{
	static const struct spx_job_ops ops = {
		.doing = "verifying",
		.per_cpu = 1,
		.memory = MEMORY_PER_MODULE,
		.run = verify_one,
		.succeeded = say_good,
	};

	return spx_jobs_run(&ops, spx_signer_open(args), args->operands, args->count);
}
