// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sign-module and verify-module. A module that fails does not stop the others. */
#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>

#include "fields.h"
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
};

static int by_name(const FTSENT **a, const FTSENT **b)
{
	return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* A link to a folder is not followed, because "build" leads out of /lib/modules. */
static void add_folder(struct spx_list *modules, char *folder)
{
	FTS *tree = fts_open((char *[]){ folder, NULL }, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
			     by_name);
	int before = modules->count;
	const FTSENT *entry;

	while (tree && (entry = fts_read(tree))) {
		struct spx_bytes path = {};

		if (entry->fts_errno)
			spx_die("cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
		if (S_ISDIR(entry->fts_statp->st_mode) ||
		    fnmatch("*.ko?(.xz|.zst|.gz)", entry->fts_name, FNM_EXTMATCH))
			continue;
		/* To open a FIFO would be to wait for ever. */
		if (entry->fts_info == FTS_DEFAULT)
			spx_die("%s is not a regular file", entry->fts_path);
		spx_bytes_add_text(&path, entry->fts_path);
		spx_list_add(modules, spx_bytes_text(&path));
	}
	if (!tree || errno)
		spx_die("cannot read %s: %m", folder);
	fts_close(tree);
	if (modules->count == before)
		spx_die("%s holds no module: their names end in .ko, .ko.xz, .ko.zst or .ko.gz",
			folder);
}

static int run_all(const struct spx_job_ops *ops, const struct spx_args *args, const void *context)
{
	struct spx_list modules = {};
	int status, i;

	for (i = 0; i < args->count; i++) {
		char *path = args->operands[i];

		if (spx_is_folder(path))
			add_folder(&modules, path);
		else
			spx_list_add(&modules, path);
	}
	spx_group(NULL, '[', NULL);
	status = spx_jobs_run(ops, args, context, &modules);
	spx_group_end();
	return status;
}

static int sign_one(const char *path, const void *context, struct spx_result *result)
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
		 spx_modfile_sign(&module, signing->key, &signing->id) ?:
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
	const struct spx_signer *key = spx_signer_open_private(args);
	struct signing signing = { key };

	spx_need_identifier(key->params, "a module's signature");
	spx_signer_need_pure(key, "modules");
	spx_identity_choose(&signing.id, key, args);
	return run_all(&ops, args, &signing);
}

static int verify_one(const char *path, const void *trust, struct spx_result *result)
{
	struct spx_modfile module;
	int status;

	status = spx_modfile_read(&module, path) ?:
		 spx_modfile_verify(&module, spx_bytes_span(&module.image), trust, result);
	spx_bytes_free(&module.image);
	return status;
}

int spx_run_verify_module(const struct spx_args *args)
{
	static const struct spx_job_ops ops = {
		.doing = "verifying",
		.per_cpu = 1,
		.memory = MEMORY_PER_MODULE,
		.run = verify_one,
		.report_as = spx_file_name,
	};

	return run_all(&ops, args, spx_trust_open(args));
}
