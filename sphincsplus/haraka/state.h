/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The Haraka family's parts of struct spx_seeds and struct spx_lanes. */
#ifndef _SPX_HARAKA_STATE_H
#define _SPX_HARAKA_STATE_H

struct spx_haraka_seeds {
};

struct spx_haraka_lanes {
};

#endif
