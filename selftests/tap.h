/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* TAP output for every test that is written in C. */
#ifndef SPX_SELFTESTS_TAP_H
#define SPX_SELFTESTS_TAP_H

void spx_tap_begin(void);
void spx_expect(long got, long wanted, const char *name, ...);
void spx_skip(const char *name, const char *why);
long spx_require(long ret, const char *what);
int spx_finish(void);

#endif
