/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * In user space, libsphincsplus has these names for calls of its own. The core's get others,
 * and lib/internal.h gives the names back to the files that use the library.
 */
#ifndef _SHIM_CRYPTO_SPHINCSPLUS_H
#define _SHIM_CRYPTO_SPHINCSPLUS_H

#define spx_options		spx_core_options
#define spx_key_generate	spx_core_key_generate
#define spx_key_import_private	spx_core_key_import_private
#define spx_key_import_public	spx_core_key_import_public
#define spx_key_export_private	spx_core_key_export_private
#define spx_key_export_public	spx_core_key_export_public
#define spx_sign		spx_core_sign
#define spx_verify		spx_core_verify

#include_next <crypto/sphincsplus.h>

#endif
