/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The fields of <crypto/public_key.h> that differ between kernels. */
#ifndef _SPX_PUBLIC_KEY_H
#define _SPX_PUBLIC_KEY_H

#include <crypto/public_key.h>

#ifdef SPX_HAVE_SIG_MESSAGE
#define spx_signed_data(sig)	((sig)->m)
#define spx_signed_size(sig)	((sig)->m_size)
#else
#define spx_signed_data(sig)	((sig)->digest)
#define spx_signed_size(sig)	((sig)->digest_size)
#endif

/* What a certificate allows its key, for keyrings that take only CAs or only signers. */
static inline void spx_set_key_usage(struct public_key *key, bool is_ca, bool signs_data,
				     bool signs_certs)
{
#ifdef KEY_EFLAG_CA
	key->key_eflags = is_ca << KEY_EFLAG_CA | signs_data << KEY_EFLAG_DIGITALSIG |
			  signs_certs << KEY_EFLAG_KEYCERTSIGN;
#endif
}

#endif
