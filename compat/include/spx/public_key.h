/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The signed data in a struct public_key_signature, under either name. */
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

#endif
