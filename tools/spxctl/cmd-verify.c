// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* verify: a raw or a CMS signature, told apart by their contents. */
#include <unistd.h>

#include "checklist.h"
#include "cms.h"
#include "fields.h"
#include "progress.h"
#include "report.h"
#include "sigfile.h"
#include "text-mode.h"

static struct spx_ber open_binary(const struct spx_input *sig)
{
	FILE *file = fdopen(dup(sig->fd), "r");

	if (!file)
		spx_die("cannot read %s: %m", sig->name);
	return (struct spx_ber){ file, sig->start, sig->start + sig->size };
}

static bool has_several_signers(const struct spx_cms *cms)
{
	struct spx_ber signers = cms->signers, first;

	return spx_ber_any(&signers, &first) && !spx_ber_done(&signers);
}

static bool has_several_keys(const struct spx_trust *trust)
{
	return trust->keys && (trust->keys->next || trust->roots);
}

/* For a FILE that is not what was signed. It is refused either way: this only finds why. */
static int explain_text_mode(const struct spx_cms *cms, const struct spx_trust *trust,
			     const struct spx_input *file)
{
	if (lseek(file->fd, 0, SEEK_CUR) < 0)
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: not the bytes that this key signed: %s", file->name,
				    "name a file, not a pipe, to see if it was signed as CRLF text");
	if (!spx_signed_as_text(cms, trust, file))
		return SPX_DONE;
	return spx_complain(SPX_TROUBLE, "%s: %s: %s", file->name,
			    "the signature is not of these bytes, but of their form as MIME text, with CRLF line ends",
			    "have the file signed with openssl cms -sign -binary");
}

/* A FILE is always what is checked, even if the signature brings content of its own. */
static int check_cms(const struct spx_cms *cms, const struct spx_trust *trust,
		     struct spx_input *file, const struct spx_sigfile *sig,
		     struct spx_result *result)
{
	const struct spx_input *checked = file ?: &sig->in;
	struct spx_cms_content attached;
	enum spx_verdict verdict;
	int status = SPX_DONE;

	if (spx_cms_is_bundle(cms))
		spx_die("%s holds certificates, and no signature: give it to -k, -c or --ca",
			sig->in.name);
	/* Mail changes line ends, so the text beside such a signature is not what was signed. */
	if (!file && !cms->attached && sig->is_mime)
		spx_die("%s is S/MIME with a detached signature: name the signed file before it%s",
			sig->in.name, ", or extract that with openssl cms -verify -out FILE");
	if (!file && !cms->attached)
		spx_die("%s is a detached signature: name the signed file before it", sig->in.name);
	if (file && (has_several_signers(cms) || has_several_keys(trust)))
		spx_input_make_seekable(file);
	spx_cms_content_init(&attached, cms);
	spx_progress_begin("verifying", checked->size);
	verdict = spx_cms_verify(cms, trust, file ? &file->reader : &attached.reader, result);
	if (file && (verdict == SPX_ALTERED || verdict == SPX_MISMATCH))
		status = explain_text_mode(cms, trust, file);
	return status ?: spx_cms_report(verdict, checked->name, result);
}

static int verify_cms(const struct spx_args *args, const struct spx_trust *trust,
		      struct spx_input *file, const struct spx_sigfile *sigfile,
		      struct spx_result *result)
{
	const struct spx_input *sig = &sigfile->in;
	struct spx_ber all, first;
	struct spx_cms cms;
	int status;

	if (args->options.context_len)
		spx_die("%s is CMS, which has no context: leave the context out", sig->name);
	if (args->options.prehash && !(trust->keys && trust->keys->only_prehash))
		spx_die("%s is CMS, which names its own mode: leave out --prehash", sig->name);

	all = sigfile->is_whole ? spx_ber_open(spx_bytes_span(&sigfile->bytes)) : open_binary(sig);
	if (spx_cms_parse(&cms, all))
		status = check_cms(&cms, trust, file, sigfile, result);
	else if (ferror(all.file))
		status = spx_complain(SPX_TROUBLE, "cannot read %s: %m", sig->name);
	else if (spx_ber_any(&all, &first) && !spx_ber_done(&all))
		status = spx_complain(SPX_BAD_SIGNATURE,
				      "%s: %lld bytes follow the CMS signature: remove them",
				      sig->name, (long long)(all.end - all.at));
	else
		status = spx_complain(SPX_BAD_SIGNATURE,
				      "%s: the CMS signature is truncated or damaged, or nested over %d deep",
				      sig->name, SPX_BER_MAX_DEPTH);
	if (status == SPX_BAD_SIGNATURE && ferror(all.file))
		status = spx_complain(SPX_TROUBLE, "%s could not be read to its end", sig->name);
	fclose(all.file);
	return status;
}

static int verify_raw(const struct spx_args *args, const struct spx_trust *trust,
		      struct spx_input *file, const struct spx_sigfile *sig,
		      struct spx_result *result)
{
	const struct spx_signer *key = trust->keys;

	if (!file)
		spx_die("%s is not CMS with its content attached: give FILE, then SIG",
			sig->in.name);
	if (!key)
		spx_die("%s is a raw signature, which names no signer for --ca: %s", sig->in.name,
			"give -k, or have it signed with --cms");
	if (key->next)
		spx_input_make_seekable(file);
	else
		spx_signer_need_mode(key, &args->options, false);
	spx_progress_begin("verifying", file->size);
	for (; key; key = key->next) {
		if (spx_check_options(key->key, &args->options, false) ||
		    !spx_signer_verify(key, &args->options, &file->reader,
				       spx_bytes_span(&sig->bytes)))
			continue;
		spx_name_signer(result, key);
		return SPX_DONE;
	}
	return spx_complain(SPX_BAD_SIGNATURE,
			    "%s: bad signature: the file, key, context or mode is not the one signed",
			    file->name);
}

int spx_run_verify(const struct spx_args *args)
{
	struct spx_input input, *file = args->count > 1 ? &input : NULL;
	const struct spx_trust *trust = spx_trust_open(args);
	struct spx_result result = {};
	struct spx_sigfile sig = {};
	struct spx_bytes list = {};
	int status;

	if (args->check && !file)
		spx_die("--check needs the list as a file: give SUMS, then SIG");
	if (args->check)
		spx_checklist_open(&list, file, args->operands[0]);
	else if (file)
		spx_input_open(file, args->operands[0]);
	spx_input_open(&sig.in, args->operands[args->count - 1]);

	status = spx_sigfile_read(&sig, trust->keys, file) ?:
		 (sig.is_cms ? verify_cms : verify_raw)(args, trust, file, &sig, &result);
	spx_result_end(&result, status);
	spx_group(NULL, '{', NULL);
	if (args->check && !status)
		spx_checklist_check(args, spx_bytes_span(&list), file->name, &result);
	spx_result_report(args, (file ?: &sig.in)->name, &result);
	spx_group_end();
	if (file)
		spx_input_close(file);
	spx_input_close(&sig.in);
	return result.status;
}
