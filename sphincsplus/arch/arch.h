/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The architecture's limits, feature bits and inline routines. */
#ifndef _SPX_ARCH_H
#define _SPX_ARCH_H

#ifdef __aarch64__
#include "arm64/arch.h"
#else
#include "generic/arch.h"
#endif

#endif
