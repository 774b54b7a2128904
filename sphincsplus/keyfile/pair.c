// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Putting together the keys and certificates that one file holds. */
#include <linux/err.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "forms.h"

int spx_keyfile_read_cert(struct spx_keyfile *file, struct spx_span der)
{
	struct spx_cert cert;
	const char *why = spx_cert_parse(&cert, der);
	int err;

	/* The key decides whether the certificate is ours. */
	if (!cert.key_info.data)
		return spx_keyfile_refuse(file, -EBADMSG, NULL);
	err = spx_keyfile_read_key(file, cert.key_info);
	if (err)
		return err;
	if (file->form != SPX_KEY_PUBLIC)
		why = "the certificate holds a private key in place of a public one";
	if (why)
		return spx_keyfile_refuse(file, -EBADMSG, why);

	file->cert = kvmalloc(sizeof(cert) + der.len, GFP_KERNEL_ACCOUNT);
	if (!file->cert)
		return -ENOMEM;
	der.data = memcpy(file->cert + 1, der.data, der.len);
	/* The same bytes again, so that the parts point into the copy. */
	why = spx_cert_parse(file->cert, der);
	return why ? spx_keyfile_refuse(file, -EBADMSG, why) : 0;
}

/* A file may repeat a key, or hold both halves of it; the private one is taken. */
int spx_keyfile_add_key(struct spx_keyfile *file, const struct spx_keyfile *more)
{
	if (file->params &&
	    (!spx_keyfile_same_key(file, more) || more->only_prehash != file->only_prehash))
		return spx_keyfile_refuse(file, -EBADMSG,
					  "the file holds different keys: keep only one");
	if (file->form != SPX_KEY_PRIVATE)
		*file = *more;
	return 0;
}

int spx_keyfile_add_cert(struct spx_keyfile *file, struct spx_keyfile *more)
{
	if (!file->params) {
		*file = *more;
		more->cert = NULL;
	} else if (!spx_keyfile_same_key(file, more)) {
		return 0;
	} else if (!file->cert) {
		/* If only one of the two is for HashSLH-DSA, the narrower use holds. */
		file->only_prehash = file->only_prehash ?: more->only_prehash;
		file->cert = more->cert;
		more->cert = NULL;
	} else if (!spx_span_equal(file->cert->der, more->cert->der)) {
		return spx_keyfile_refuse(file, -EBADMSG,
					  "the file holds different certificates for one key: keep only one");
	}
	return 0;
}

int spx_keyfile_check_cert(struct spx_keyfile *file)
{
	const struct spx_cert *cert = file->cert;
	struct spx_keyfile own = {};
	struct spx_key *key;
	int err;

	if (!cert || !spx_cert_self_issued(cert))
		return 0;

	/* Use the key as the certificate has it, whatever else is in the file. */
	err = spx_keyfile_read_key(&own, cert->key_info);
	key = err ? ERR_PTR(err) : spx_keyfile_load(&own, NULL);
	if (IS_ERR(key))
		return PTR_ERR(key);
	err = spx_cert_verify(key, &cert->signed_with, cert->tbs, cert->signature);
	spx_key_free(key);
	if (err == -EKEYREJECTED)
		file->why = "the certificate's self-signature is wrong";
	return err;
}
