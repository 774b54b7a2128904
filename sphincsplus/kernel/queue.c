// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/sched.h>

#include "queue.h"

void spx_queue_init(struct spx_queue *queue, unsigned int turns)
{
	sema_init(&queue->turns, turns);
	init_waitqueue_head(&queue->room);
}

static unsigned int own_mark(void)
{
	return current->pid % SPX_QUEUE_MARKS;
}

static bool take_place(struct spx_queue *queue, size_t bytes)
{
	bool taken;

	spin_lock_irq(&queue->room.lock);
	if (queue->held + bytes > SPX_QUEUE_LIMIT && queue->held)
		WRITE_ONCE(queue->full, true);
	taken = !queue->full;
	if (taken)
		queue->held += bytes;
	spin_unlock_irq(&queue->room.lock);
	return taken;
}

static void free_place(struct spx_queue *queue, size_t bytes)
{
	spin_lock_irq(&queue->room.lock);
	queue->held -= bytes;
	if (queue->full && queue->held <= SPX_QUEUE_LIMIT / 2) {
		WRITE_ONCE(queue->full, false);
		wake_up_all_locked(&queue->room);
	}
	spin_unlock_irq(&queue->room.lock);
}

bool spx_queue_enter(struct spx_queue *queue, size_t bytes, long timeout)
{
	int err;

	if (!down_trylock(&queue->turns))
		return true;
	if (!take_place(queue, bytes)) {
		set_bit(own_mark(), queue->sent_back);
		return false;
	}
	err = timeout ? down_timeout(&queue->turns, timeout) : down_interruptible(&queue->turns);
	free_place(queue, bytes);
	return !err;
}

/* Newer kernels hold the key's lock even here, so the task lets go of it every second. */
bool spx_queue_await_room(struct spx_queue *queue)
{
	if (!test_and_clear_bit(own_mark(), queue->sent_back) ||
	    wait_event_interruptible_timeout(queue->room, !READ_ONCE(queue->full), HZ) > 0)
		return true;
	set_bit(own_mark(), queue->sent_back);
	return false;
}
