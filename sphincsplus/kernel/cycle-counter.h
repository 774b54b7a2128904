/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SPX_CYCLE_COUNTER_H
#define _SPX_CYCLE_COUNTER_H

#include <linux/types.h>

/* The most time for which perf keeps user space from the counter once it is done. */
#define SPX_REGRANT_MS	20

/* The cycle_counter parameter. Setting it sleeps, and changes nothing if it fails. */
extern bool spx_cycle_counter_wanted;
int spx_cycle_counter_set(bool on);

#endif
