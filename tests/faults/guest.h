/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What root does in a guest. Errors are a negative errno, or else bail out. */
#ifndef SPX_FAULTS_GUEST_H
#define SPX_FAULTS_GUEST_H

#include "../../selftests/forms.h"

/* Seconds that only a leak, or a stalled guest, uses up. */
#define SPX_PATIENCE	120

long spx_result(long ret);
long spx_write_file(const char *path, const char *text);
void spx_set(const char *folder, const char *name, const char *text);
long spx_get(const char *folder, const char *name);

/* Loads NAME.ko from the current folder. */
long spx_load(const char *name, const char *parameters);
void spx_drop_keys(void);
/* Whether all references to the module go. The keyring frees keys in the background. */
bool spx_falls_idle(const char *name, int seconds);
/* Drops the session's keys first. */
void spx_unload(const char *name);

/* Hashes through AF_ALG. Returns the length of the digest. */
long spx_hash(const char *driver, const struct blob *data, struct blob *digest);

#endif
