/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What C cannot do to registers. */
#ifndef _SECRETS_PROBE_H
#define _SECRETS_PROBE_H

/* Room for those of any architecture. */
#define PROBE_SCRATCH_REGISTERS	18
#define PROBE_VECTOR_BYTES	(32 * 16)

/*
 * Calls @fn on another stack, with nothing of the caller's in a general register.
 * Then stores the scratch registers above @stack_top.
 */
void probe_call(void (*fn)(void), void *stack_top);
void probe_clear_scratch(void);
void probe_clear_vectors(void);
void probe_store_vectors(void *to);

#endif
