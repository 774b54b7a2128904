// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "faults.h"

typeof(malloc) __real_malloc, __wrap_malloc;
typeof(calloc) __real_calloc, __wrap_calloc;
typeof(pthread_create) __real_pthread_create, __wrap_pthread_create;

_Atomic unsigned int threads_started;
static _Thread_local unsigned int countdown;

static bool fails(void)
{
	return countdown && !--countdown;
}

void *__wrap_malloc(size_t size)
{
	return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
	return fails() ? NULL : __real_calloc(count, size);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
			  void *(*run)(void *), void *arg)
{
	threads_started++;
	return fails() ? EAGAIN : __real_pthread_create(thread, attributes, run, arg);
}

void sweep(const char *name, bool (*step)(void))
{
	unsigned int faults, refusals = 0;
	bool succeeded;

	for (faults = 0;; faults++) {
		countdown = faults + 1;
		succeeded = step();
		if (countdown)
			break;
		refusals += !succeeded;
	}
	countdown = 0;
	require(succeeded && refusals);
	printf("%s: %u faults, of which %u made it fail\n", name, faults, refusals);
}
