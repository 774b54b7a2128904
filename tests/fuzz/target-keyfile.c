// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Key files as spxctl reads them: also armoured, bundled, bare, encrypted or of old sets. A file
 * that the keyring takes must be the same key to spxctl. A private key that can be read must be
 * known as one before it is overwritten.
 */
#include "harness.h"
#include "tools/spxctl/keyfile.h"
#include "tools/spxctl/legacy.h"
#include "tools/spxctl/report.h"

#define MAX_NAME	48
/* In hexadecimal, with a line end. */
#define MAX_BARE_KEY	130

static struct spx_keyfile *file;

static int read_key(const void *algorithm)
{
	file = spx_read_key_file(INPUT_PATH, "passphrase", algorithm);
	return SPX_DONE;
}

/* Any bytes may be the name of a file or a key. */
static int complain(const void *data)
{
	const struct spx_span *name = data;

	return spx_complain(SPX_TROUBLE, "%.*s", min_t(int, name->len, MAX_NAME), name->data);
}

static bool read_as(const char *name)
{
	const struct spx_params *p = spx_params_find(name, strlen(name));

	if (run_step(read_key, p))
		return false;
	require(file->params == p);
	return true;
}

bool fuzz_one(struct spx_span input)
{
	struct spx_keyfile in_kernel;
	bool kernel_takes = !spx_keyfile_parse(&in_kernel, input.data, input.len);
	bool taken = !run_step(read_key, NULL);

	/* No file may be one key to spxctl, and another to the keyring. */
	if (kernel_takes)
		require(taken && same_keyfile(file, &in_kernel));
	spx_keyfile_release(&in_kernel);

	if (!taken && (spx_is_legacy(input, NULL) || input.len <= MAX_BARE_KEY))
		taken = read_as("sphincs31-sha2-128f-simple") || read_as("slh-dsa-sha2-128f");

	/* No private key that can be read is overwritten without --force. */
	require(spx_holds_private_key(INPUT_PATH) || !taken || file->form != SPX_KEY_PRIVATE);
	if (taken)
		spx_free_key_file(file);

	run_step(complain, &input);
	return taken;
}
