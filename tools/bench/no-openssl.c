// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* In place of openssl.c, for a static program. */
#include "openssl.h"
#include "notes.h"

const char *spx_openssl_version(void)
{
	return NULL;
}

const struct spx_work *spx_openssl_hasher(void)
{
	spx_note("No OpenSSL rows: a static program cannot load the system's library.");
	return NULL;
}

const struct spx_work *spx_openssl_signer(const struct spx_params *set)
{
	return spx_openssl_hasher();
}
