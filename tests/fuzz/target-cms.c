// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * CMS as "spxctl verify" reads it: in binary or as text, with its content or without. If it is
 * valid, the key must have signed that content or its digest, and libcrypto must find the same
 * content.
 */
#include <openssl/cms.h>
#include <openssl/err.h>

#include "harness.h"
#include "tools/spxctl/cms.h"
#include "tools/spxctl/sigfile.h"

/* What a detached signature is checked against, as in seeds.py. */
#define MESSAGE	"message"

struct outcome {
	enum spx_verdict verdict;
	struct spx_result result;
};

static int report(const void *data)
{
	struct outcome outcome = *(const struct outcome *)data;

	return spx_cms_report(outcome.verdict, "file", &outcome.result);
}

static struct spx_span read_all(struct spx_reader *reader)
{
	struct spx_bytes all = {};
	const u8 *data;
	ssize_t len;

	while ((len = reader->read(reader, all.len, &data)) > 0)
		spx_bytes_add(&all, data, len);
	require(!len);
	return spx_bytes_span(&all);
}

/* Where libcrypto takes the structure too, it must find the same content. */
static void compare_content(struct spx_span der, bool attached, struct spx_span content)
{
	CMS_ContentInfo *info = d2i_CMS_ContentInfo(NULL, &der.data, der.len);
	const ASN1_OCTET_STRING *theirs;

	ERR_clear_error();
	if (!info)
		return;
	theirs = *CMS_get0_content(info);
	require(attached == !!theirs);
	if (attached) {
		struct spx_span found = { theirs->data, theirs->length };

		require(spx_span_equal(content, found));
	}
	CMS_ContentInfo_free(info);
}

/* What goes on to libcrypto for --ca is whole elements, and no more than came. */
static void check_certificates(const struct spx_cms *cms, struct spx_span der)
{
	struct spx_bytes chain = {};
	struct spx_span rest, cert;
	unsigned int count = 0;

	spx_cms_certificates(cms, &chain);
	for (rest = spx_bytes_span(&chain); rest.len; count++)
		require(spx_der_element(&rest, SPX_DER_SEQUENCE, &cert));
	require(count <= SPX_CMS_MAX_CERTS && chain.len <= der.len);
}

static bool check(const struct spx_cms *cms, struct spx_span der)
{
	struct spx_cms_content attached;
	struct outcome outcome = {};
	struct spx_buffer detached;
	struct spx_reader *reader;
	struct spx_span content;

	spx_buffer_init(&detached, MESSAGE, strlen(MESSAGE));
	if (cms->attached)
		spx_cms_content_init(&attached, cms);
	reader = cms->attached ? &attached.reader : &detached.reader;
	content = read_all(reader);
	require(!cms->attached || content.len < der.len);
	check_certificates(cms, der);

	outcome.verdict = spx_cms_verify(cms, fixed_trust(), reader, &outcome.result);
	require(run_step(report, &outcome) == (outcome.verdict != SPX_VALID));
	if (outcome.verdict != SPX_VALID)
		return false;
	require(was_signed(content, spx_bytes_span(&cms->content_type)));
	compare_content(der, cms->attached, content);
	return true;
}

bool fuzz_one(struct spx_span input)
{
	struct spx_sigfile sig = { .is_whole = true };
	struct spx_ber all;
	struct spx_cms cms;
	bool valid;

	spx_bytes_add(&sig.bytes, input.data, input.len);
	spx_sigfile_decode(&sig, fixed_signer());
	input = exact_copy(spx_bytes_span(&sig.bytes));
	all = spx_ber_open(input);
	valid = spx_cms_parse(&cms, all) && check(&cms, input);
	require(!ferror(all.file));
	spx_cms_free(&cms);
	fclose(all.file);
	return valid;
}
