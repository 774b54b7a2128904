/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The loaded module, and keyctl's names for keys. */
#ifndef _SPXCTL_KEYRING_H
#define _SPXCTL_KEYRING_H

#include "lib/provider/keyring.h"

bool spx_module_is_loaded(void);
/* Whether it takes keys of this set, if it is loaded. */
bool spx_module_offers(const struct spx_params *p);

/* Whether @name is a number, or starts with % or @. */
bool spx_keyring_is_name(const char *name);

/* Takes keyctl's names for keys and keyrings. Ends the program on failure. */
key_serial_t spx_keyring_find(const char *name);

#endif
