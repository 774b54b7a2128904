// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <string.h>

#include "bare-key.h"
#include "encode.h"
#include "jobs.h"
#include "report.h"

/* SPHINCS-256 is left out, because a certificate can be as long as its keys. */
static bool has_size(size_t len, enum spx_key_form form)
{
	unsigned int i;

	for (i = 0; i < SPX_SLH_SETS; i++)
		if (spx_key_size(&spx_sets[i], form) == len)
			return true;
	return false;
}

bool spx_bare_key_may_be_private(size_t len)
{
	return has_size(len, SPX_KEY_PRIVATE);
}

/* Any bytes are a public key, so another algorithm's key, or a cut one, must not get here. */
bool spx_bare_key_like(struct spx_span data)
{
	struct spx_span field, oid;
	size_t len;

	if (!has_size(data.len, SPX_KEY_PUBLIC) && !has_size(data.len, SPX_KEY_PRIVATE))
		return false;
	spx_span_eat(&data, "der\n");
	if (!spx_der_header(&data, SPX_DER_SEQUENCE, &len))
		return true;
	spx_der_read(&data, SPX_DER_INTEGER, &field);
	return !spx_der_read(&data, SPX_DER_SEQUENCE, &field) ||
	       !spx_der_read(&field, SPX_DER_OID, &oid);
}

/* Whether the seeds in @key give its root, under @p. */
static bool is_private_key(const struct spx_bytes *key, const struct spx_params *p)
{
	struct spx_key *trial;
	int err = spx_key_import_private(&trial, p->name, key->data, key->len, &spx_on_all_cpus);

	spx_key_free(trial);
	if (err && err != -EINVAL && err != -EKEYREJECTED)
		spx_die("cannot check the key: %s", spx_strerror(err));
	return !err;
}

void spx_undo_bare_key(struct spx_bytes *key, const char *name, const struct spx_params *p)
{
	const struct spx_params *other;
	struct spx_bytes text = {};
	enum spx_key_form form;

	if (!p)
		spx_die("%s is not an SLH-DSA key in PEM or DER: %s", name,
			"if it is a bare key, name its set with --algorithm");
	form = key->len == spx_key_size(p, SPX_KEY_PUBLIC) ? SPX_KEY_PUBLIC : SPX_KEY_PRIVATE;
	if (form == SPX_KEY_PRIVATE && !is_private_key(key, p))
		spx_die("%s, of %zu bytes, is not a key of %s: check --algorithm", name, key->len,
			p->name);
	/* A 256 set's public key is as long as a 128 set's private one, which must stay secret. */
	for (other = spx_sets; form == SPX_KEY_PUBLIC && other < spx_sets + SPX_SETS; other++)
		if (is_private_key(key, other))
			spx_die("%s is a private key of %s: check --algorithm", name, other->name);

	spx_put_key(&text, (struct spx_algorithm){ p }, form, key->data);
	spx_bytes_replace(key, &text);
}
