/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Setting up a timer, whether or not the kernel takes its function at once. */
#ifndef _SPX_COMPAT_HRTIMER_H
#define _SPX_COMPAT_HRTIMER_H

#include <linux/hrtimer.h>

static inline void spx_hrtimer_setup(struct hrtimer *timer,
				     enum hrtimer_restart (*function)(struct hrtimer *),
				     enum hrtimer_mode mode)
{
#ifdef SPX_HAVE_HRTIMER_SETUP
	hrtimer_setup(timer, function, CLOCK_MONOTONIC, mode);
#else
	hrtimer_init(timer, CLOCK_MONOTONIC, mode);
	timer->function = function;
#endif
}

#endif
