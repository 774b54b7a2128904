/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef SPX_LIMITS_H
#define SPX_LIMITS_H

#include <sys/types.h>

#include "../faults/guest.h"

#define MODULE		"sphincsplus"
#define CGROUPS		"/sys/fs/cgroup"
#define CAPPED		CGROUPS "/capped"
#define KIB		1024L
#define MIB		(1024 * KIB)

/* calls.c: each call takes a size, and the rest of its arguments from here. */
extern struct blob message, sig, payload, more;
extern char zeros[MIB], info[8 * KIB];
extern long key;

long instructions(void);
void become(uid_t uid);
long add(size_t len);
long sign(size_t len);
long sign_into(size_t room);
long verify(size_t len);
long verify_signature_of(size_t len);
void set_context(size_t len);
pid_t start(long (*action)(size_t), size_t size);
int reap(int options);

/* payloads.c: each fills @payload. Those that take a size return its length. */
void set_payload(const char *text);
size_t repeated_key(size_t count);
size_t key_and_text(size_t len);
size_t certificate(size_t filler, size_t *tbs_len);
size_t with_extensions(size_t count);
size_t with_nesting(size_t depth);
size_t with_tbs_of(size_t wanted);
size_t nothing_but_nesting(size_t len);

/* edges.c, growth.c and users.c */
void expect_refusal(long (*action)(size_t), size_t size, long error, const char *name);
void test_edges(void);
void test_growth(void);
void test_cost_of_checking(void);
void test_users(void);

#endif
