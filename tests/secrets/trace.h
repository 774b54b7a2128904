/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* How a program talks to plugin.c: a system call that does not exist, with a command. */
#ifndef _SECRETS_TRACE_H
#define _SECRETS_TRACE_H

#include <stdint.h>

#define TRACE_SYSCALL	1000

enum trace_command {
	TRACE_RECORD = 0x5ec0,	/* start the trace that later ones are compared with */
	TRACE_COMPARE,		/* start a later one */
	TRACE_END,		/* the second argument is a struct trace_result to fill */
};

/**
 * struct trace_result - what became of a trace
 * @instructions: how many it had
 * @differs: whether it is unlike the recorded one
 * @where: a function whose own part of it is unlike; may be empty
 */
struct trace_result {
	uint64_t instructions;
	uint64_t differs;
	char where[64];
};

#endif
