/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef SPX_FAULTS_H
#define SPX_FAULTS_H

#include "sweep.h"

#define REAL		"sphincsplus"
#define PLANTED		"spx_planted"

#define SWEEP(...)	report(&(struct sweep){ __VA_ARGS__ })

/* common.c. The signatures are of the empty message, by @private_key. */
extern struct blob empty, sig, good_sig, bad_sig;
extern long private_key;
/* Only sweeps with this in their name are run. */
extern const char *wanted;
extern struct tally total;

void report(struct sweep *s);
void load(const char *module, const char *parameters);
void set_parameter(const char *module, const char *name, const char *value);

/* keys.c */
void start_payload(const char *text, const char *hex);
long act_add(const struct sweep *s);
bool can_sign(const struct sweep *s, long key);
void sweep_proxy(void);
void sweep_keys(void);
void sweep_certificates(void);
void sweep_masking(void);

/* operations.c */
long act_sign(const struct sweep *s);
bool is_signature(const struct sweep *s, long len);
long act_verify(const struct sweep *s);
bool verifies(const struct sweep *s, long len);
void sweep_signatures(void);
void sweep_hashes(void);

/* loading.c and glitches.c */
void sweep_loading(void);
void test_late_failure(void);
void test_mixed_cores(void);
void test_glitches(void);

#endif
