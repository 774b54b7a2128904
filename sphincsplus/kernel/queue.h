/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * A queue lets a few system calls run, and makes the others wait their turn. A waiter
 * holds the buffers that the keyring has allocated for it, and nobody is charged for
 * those. So a full queue sends callers back, to start their system call again.
 */
#ifndef _SPX_QUEUE_H
#define _SPX_QUEUE_H

#include <linux/semaphore.h>
#include <linux/sizes.h>
#include <linux/wait.h>

/* The most bytes that the waiters in one queue hold. */
#define SPX_QUEUE_LIMIT		SZ_2M
#define SPX_QUEUE_MARKS		512

/**
 * struct spx_queue - the system calls of one kind, by one user
 * @turns: one for each call that may run
 * @room: woken when the queue stops being full. Its lock guards @held and @full
 * @held: bytes that the waiters hold
 * @full: set at the limit, until half of that is free. Thus a task that has just had its
 *	turn cannot take the only free place, time after time
 * @sent_back: a bit, chosen by its PID, for each task that is on its way back
 */
struct spx_queue {
	struct semaphore turns;
	wait_queue_head_t room;
	size_t held;
	bool full;
	DECLARE_BITMAP(sent_back, SPX_QUEUE_MARKS);
};

void spx_queue_init(struct spx_queue *queue, unsigned int turns);

/*
 * Waits for a turn, for a task that holds @bytes. The wait ends after @timeout or, if that
 * is 0, on a signal. Returns false if the task must start again. up() ends the turn.
 */
bool spx_queue_enter(struct spx_queue *queue, size_t bytes, long timeout);

/*
 * For a task that has no buffers yet: if it was sent back, waits a while for room.
 * Returns false if the task must start again.
 */
bool spx_queue_await_room(struct spx_queue *queue);

#endif
