/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef SPX_CROWDS_H
#define SPX_CROWDS_H

#include "../limits/limits.h"

#define SECOND		1000000000L
#define THROTTLED	CGROUPS "/throttled"
#define USER		1005

/* How a task of the crowd is scheduled. */
enum pace { NORMAL, IDLE, ONE_PERCENT, REAL_TIME };

/* Starts @count processes of USER, each of which exits with the outcome of action(size). */
void start_crowd(int count, enum pace pace, long (*action)(size_t), size_t size);
/* How many of them are in @state, as /proc gives it. */
int count_in_state(char state);
void signal_crowd(int number);
/* These wait for the last to be started, or for all, and return how many failed. */
int await_last(void);
int await_crowd(void);
/* Kills them all, and returns how many had ended before. */
int end_crowd(void);

long add_for_a_moment(size_t unused);
long sign_and_compare(size_t len);
void use_key(const char *text, size_t len);

void test_signers(void);
void test_freezer(void);
void test_adders(void);

#endif
