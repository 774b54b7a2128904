/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The groups of cases, and what they share. */
#ifndef _SECRETS_CASES_H
#define _SECRETS_CASES_H

#include "sphincsplus/key.h"
#include "watch.h"

extern struct watch watch;

/* Starts a case. Returns false if the command line leaves it out. */
bool begin_case(const char *format, ...) __printf(1, 2);
/* Compares a run of the case with its recording. False if they differ. */
bool compare(void);
void fail_case(void);
/* Bytes that depend only on @seed. */
void fill_random(u8 *out, size_t len, unsigned int seed);

void check_backends(void);
void check_options(void);
void check_sets(void);
void check_failures(void);
void check_payloads(void);

#endif
