// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sign: a raw or a CMS signature of a file. */
#include "cms.h"
#include "command.h"
#include "input.h"
#include "output.h"
#include "progress.h"
#include "report.h"

static void check_mode(const struct spx_args *args, const struct spx_signer *key)
{
	if (args->cms)
		spx_need_identifier(key->params, "CMS");
	if (args->options.prehash && args->cms && !key->only_prehash)
		spx_die("CMS signs in pure mode, and hashes the file itself: leave out --prehash");
	spx_signer_need_mode(key, &args->options, true);
}

int spx_run_sign(const struct spx_args *args)
{
	const struct spx_signer *key;
	struct spx_bytes sig = {};
	struct spx_identity id;
	struct spx_input in;
	unsigned int flags;
	bool twice;

	if (args->cms && args->options.context_len)
		spx_die("a CMS signature has no context: leave out --cms or the context");
	if ((args->cert || args->embed_chain) && !args->cms)
		spx_die("a raw signature names no signer: leave out %s, or pass --cms",
			args->cert ? "-c" : "--embed-chain");
	spx_output_spare(args->output, args->operands[0]);
	flags = spx_prepare_output(args, SPX_OUTPUT_BINARY);

	spx_input_open(&in, args->operands[0]);
	key = spx_signer_open_private(args);
	check_mode(args, key);
	if (args->cms)
		spx_identity_choose(&id, key, args);
	twice = !args->cms && !args->options.prehash && !key->in_keyring.serial;
	if (twice)
		spx_input_make_seekable(&in);

	spx_progress_begin("signing", twice ? 2 * in.size : in.size);
	if (args->cms)
		spx_cms_sign(&sig, key, &id, &in.reader);
	else
		spx_signer_sign(key, &args->options, &in.reader, in.name, &sig);
	spx_input_close(&in);
	return spx_output_write(args->output, flags, spx_bytes_span(&sig));
}
