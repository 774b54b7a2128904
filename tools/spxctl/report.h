/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Messages and exit codes. No message can carry a control character. */
#ifndef _SPXCTL_REPORT_H
#define _SPXCTL_REPORT_H

/* In order of gravity: a run over several files exits with the largest. */
enum spx_status {
	SPX_DONE,
	SPX_BAD_SIGNATURE,
	SPX_TROUBLE,
};

#define SPX_FORMAT(at)	__attribute__((__format__(printf, at, (at) + 1)))

/* One line on standard output. */
SPX_FORMAT(1) void spx_say(const char *format, ...);

/* One line on standard error. Returns @status. */
SPX_FORMAT(2) int spx_complain(int status, const char *format, ...);

/* The same, and then exits with SPX_TROUBLE. */
SPX_FORMAT(1) _Noreturn void spx_die(const char *format, ...);

/* For calls into libcrypto that only its own state can make fail. */
void spx_need_crypto(int ok);

#endif
