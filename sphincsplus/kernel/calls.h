/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The keyring's system calls, while they are in this module. They hold buffers and locks
 * that are not ours to drop. To give those up, a call fails with an error that makes the
 * kernel start it again, and the program never sees that error.
 */
#ifndef _SPX_CALLS_H
#define _SPX_CALLS_H

#include <linux/sched.h>

enum spx_call_kind { SPX_CALL_VERIFY, SPX_CALL_SIGN, SPX_CALL_ADD };

struct spx_call {
	struct list_head link;
	struct task_struct *task;
	struct spx_quota *quota;
	struct spx_queue *queue;
};

/* Waits for the user's turn, unless the call verifies. It holds @bytes of buffers meanwhile. */
int spx_call_begin(struct spx_call *call, enum spx_call_kind kind, size_t bytes);
/* Turns the result of the work into that of the system call. */
int spx_call_end(struct spx_call *call, int ret);

/* A signer that a full queue has sent back waits here, before it has buffers again. */
int spx_call_await_room(void);

/* Whether the work for @task must stop, since it is killed, or is in a call and must freeze. */
bool spx_call_must_end(struct task_struct *task);

#endif
