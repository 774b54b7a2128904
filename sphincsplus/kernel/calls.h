/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The keyring's system calls, while they are in this module. They hold buffers and locks
 * that are not ours to drop. To give those up, a call fails with an error that makes the
 * kernel start it again, and the program never sees that error.
 */
#ifndef _SPX_CALLS_H
#define _SPX_CALLS_H

#include <linux/sched.h>

/* A user's turn to sign, or to add a key. */
struct spx_turn {
	struct spx_quota *quota;
	struct spx_queue *queue;
};

/* Waits for it, holding @bytes of buffers. Other kernel code has no limit, and never waits. */
int spx_turn_take(struct spx_turn *turn, bool adding, size_t bytes);
void spx_turn_end(struct spx_turn *turn);

/* Turns the result of the work into that of the system call. */
int spx_call_result(int ret);

/* A signer that a full queue has sent back waits here, before it has buffers again. */
int spx_call_await_room(void);

/* Whether the work for @task must stop, since it is killed, or is in a call and must freeze. */
bool spx_call_must_end(struct task_struct *task);

#endif
