/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Messages and exit codes. No message can carry a control character. */
#ifndef _SPXCTL_REPORT_H
#define _SPXCTL_REPORT_H

#include <stdbool.h>

/* In order of gravity: a run over several files exits with the largest. */
enum spx_status {
	SPX_DONE,
	SPX_BAD_SIGNATURE,
	SPX_TROUBLE,
};

#define SPX_PRINTF(format, rest)	__attribute__((__format__(printf, format, rest)))

/* One line on standard output. */
SPX_PRINTF(1, 2) void spx_say(const char *format, ...);

/* One line on standard error. Returns @status. */
SPX_PRINTF(2, 3) int spx_complain(int status, const char *format, ...);

/* What this thread last said there, as it was before escaping. */
const char *spx_last_complaint(void);

/* As spx_complain(), and then exits with SPX_TROUBLE. */
SPX_PRINTF(1, 2) _Noreturn void spx_die(const char *format, ...);

/* For calls into libcrypto that only its own state can make fail. */
void spx_need_crypto(int ok);

/* A thread that shares the terminal with others sets this, and it is called before any output. */
typedef void (*spx_wait_fn)(bool exiting);
extern _Thread_local spx_wait_fn spx_wait_turn;
void spx_before_output(bool exiting);

#endif
